#pragma once

#include "core/zones/zone_watch.h"
#include "editor/paint/canvas.h"

namespace muster {

/// What a system shows on level 0 of a plan at one moment.
class Overlay {
public:
    enum class Layer : std::uint8_t {
        /// Under all that is drawn.
        Surroundings,
        /// Over that, and under the live danger zones.
        Floor,
        Top,
    };

    virtual ~Overlay() = default;

    /// `chosen` is the one of its figures who takes the next order.
    virtual void paint(const Canvas& canvas, Layer layer,
                       std::optional<std::size_t> chosen) const = 0;
    [[nodiscard]] virtual std::vector<Hazard> hazards() const = 0;
};

class OverlayReader {
public:
    virtual ~OverlayReader() = default;

    /// The time is held to what exists.
    virtual std::shared_ptr<const Overlay> at(double time) = 0;
};

/// The systems' overlays and the danger zones, at one moment.
struct Overlays {
    std::vector<std::shared_ptr<const Overlay>> all{};
    /// Those that are drawn, and those of the overlays.
    std::vector<Hazard> hazards{};
    std::optional<std::size_t> chosen{};
    /// By which a picture has moved the scenario.
    Vec2 offset{};

    static Overlays atStartOf(const Scenario& scenario);
    /// A null one is left out.
    void add(std::shared_ptr<const Overlay> overlay);

    /// Null if it has none.
    template <class Actual>
    [[nodiscard]] const Actual* find() const {
        for (const auto& overlay : all) {
            if (const auto* found = dynamic_cast<const Actual*>(overlay.get())) {
                return found;
            }
        }
        return nullptr;
    }

    void paintSurroundings(const Canvas& canvas) const;
    /// All that lies over the plan.
    void paint(const Canvas& canvas, int level) const;
};

} // namespace muster
