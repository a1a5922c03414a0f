#pragma once

#include "core/traffic/lookout.h"
#include "core/traffic/pace.h"

namespace muster {

/// What a driver does about movers that they cannot count on: keeps a gap to those in the way, and
/// brakes for those on course to hit. Nothing is acted on until it has been in sight for the
/// reaction time.
class Hazards {
public:
    struct Outlook {
        std::uint32_t vehicle;
        /// Null if there is nobody to look out for.
        const Lookout* lookout;
        /// Its outline now, and at each stride of the way ahead.
        std::span<const OrientedBox> course;
        double stride;
        double time;
        /// From the bumper to something solid on the line, if that is in sight.
        std::optional<double> obstruction;
    };

    Hazards(double reaction, double timeGap) : reaction_(reaction), timeGap_(timeGap) {}

    void heed(const Outlook& outlook, Pace& pace);
    /// From this time the driver brakes with all their strength.
    [[nodiscard]] double emergencyFrom() const { return emergencyFrom_; }

private:
    struct Threat {
        /// From bumper to bumper, or to where they would meet.
        double gap = 0;
        /// The other's, along the line.
        double speed = 0;
        /// What it takes to stay clear.
        double braking = 0;
    };
    struct Memory {
        Party party;
        double since = 0;
        double last = 0;
        std::optional<double> urgentSince{};
    };

    [[nodiscard]] static std::optional<Threat> inTheWay(const Outlook& outlook, const Mover& other,
                                                        const Pace& pace);
    [[nodiscard]] static std::optional<Threat>
    onCourse(const Outlook& outlook, const Lookout::Neighbour& neighbour, const Pace& pace);
    Memory* memoryOf(Party party, double time, const std::function<bool()>& isSeen);
    void respond(Memory& memory, const Threat& threat, double time, Pace& pace) const;

    double reaction_;
    double timeGap_;
    std::vector<Memory> memories_;
    double emergencyFrom_ = Box::far;
};

} // namespace muster
