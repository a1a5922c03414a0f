#pragma once

#include "core/deck/catenary.h"
#include "core/deck/gear.h"

namespace muster::deck {

/// That of a windlass, with this much of it out.
Catenary chainOf(const Layout& layout, const Machine& windlass, double out);

/// A windlass with its stopper, lashings, chain and anchor.
class AnchorGear : public Gear {
public:
    /// An anchor that is out starts where it holds the ship against `weather`, in newtons.
    AnchorGear(Workings& workings, std::size_t index, Vec2 weather);

    [[nodiscard]] std::unique_ptr<Gear> clone() const override {
        return std::make_unique<AnchorGear>(*this);
    }
    void step() override;
    [[nodiscard]] std::optional<Happening> refusalOf(Job job) const override;

private:
    [[nodiscard]] const Windlass& details() const { return *machine_.drawn.as<Windlass>(); }
    [[nodiscard]] double anchorWeight() const;
    [[nodiscard]] double gripOf(const Catenary::Shape& shape) const;
    /// Finds the anchor's place and the tension.
    void hang();
    void ride(const Catenary& chain, Vec3 hawse);
    void run();
    void watchTheRun();

    /// The chain's weight has settled on the stopper, until so many seconds of heaving lift it.
    double toLift_ = 0;
    bool isRunning_ = false;
    double lastDrag_ = -Box::far;
    double lastSpan_ = 0;
};

} // namespace muster::deck
