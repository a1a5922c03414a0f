#pragma once

#include "core/deck/gear.h"
#include "core/deck/heaving_line.h"
#include "core/model/random.h"

namespace muster::deck {

/// A winch with its line, from the first throw until it is fast or has parted.
class MooringGear : public Gear {
public:
    MooringGear(Workings& workings, std::size_t index, int seed);

    [[nodiscard]] std::unique_ptr<Gear> clone() const override {
        return std::make_unique<MooringGear>(*this);
    }
    void step() override;
    [[nodiscard]] std::optional<Happening> refusalOf(Job job) const override;

    void flake();
    /// The hand is aboard, and the spot ashore.
    void throwLine(Vec3 hand, Vec2 spot);

private:
    [[nodiscard]] const Winch& details() const { return *machine_.drawn.as<Winch>(); }
    [[nodiscard]] Vec3 fairlead() const {
        return workings_->state.ashore(workings_->layout, machine_.outlet);
    }
    /// From the drum through the fairlead to the eye.
    [[nodiscard]] double wayToEye() const;
    [[nodiscard]] Vec3 bollardFor(Vec3 place) const;
    void fly();
    void haul();
    void stretch();

    Random random_;
    std::optional<HeavingLine> heavingLine_;
    Vec3 bollard_;
};

} // namespace muster::deck
