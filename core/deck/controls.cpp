#include "core/deck/controls.h"

#include "core/model/deck/deck_machine.h"
#include "core/text.h"

namespace muster::deck {

std::vector<Fitting> fittingsOf(const Element& machine, double height) {
    constexpr double turn = 2 * std::numbers::pi;
    constexpr double behind = -1.85;
    // From the drum, with the chain or the line leading along x and the motor towards y.
    std::vector<Fitting> fittings{
        {{-1.3, 2.1, 1.02}, {1, 0, 0}, {0, 0, 0.07}, turn / 4, 0.5, {behind, 2.3, 0}, {1, 0}},
        {{-1.3, 2.45, 1}, {0, -1, 0}, {0, 0, 0.32}, turn / 12, 0.4, {behind, 2.3, 0}, {1, 0}},
        {{-1.3, 1.35, 0.4}, {-1, 0, 0}, {0, -0.18, 0.72}, turn / 12, 1.5, {behind, 1.5, 0}, {1, 0}},
        {{-1.35, 0.62, 1.1}, {1, 0, 0}, {0, 0, 0.24}, 2 * turn, 3, {behind, 0.7, 0}, {1, 0}}};
    if (machine.is<Windlass>()) {
        const double span = machine.ends().length();
        fittings.push_back({{span / 2, 0.55, 0.55},
                            {0, 1, 0},
                            {-0.2, 0, 0.5},
                            turn / 7,
                            2,
                            {span / 2, 1.05, 0},
                            {0, -1}});
        fittings.push_back({{span - 1, 0.55, 0.6},
                            {1, 0, 0},
                            {0, 0, 0.13},
                            3 * turn,
                            4,
                            {span - 1, 1.1, 0},
                            {0, -1}});
    }
    const double side = machine.as<DeckMachine>()->side();
    const Vec2 forward = machine.footprint().forward;
    const auto along = [&](Vec3 v) { return turned(Vec3{v.x, v.y * side, v.z}, forward); };
    for (Fitting& each : fittings) {
        const Vec3 drum = raised(machine.points.front(), height);
        each = {drum + along(each.pivot),
                along(each.axis) * side,
                along(each.arm),
                each.sweep,
                each.time,
                drum + along(each.stand),
                along(raised(each.facing, 0)).flat()};
    }
    return fittings;
}

std::optional<Move> moveOf(Job job) {
    constexpr std::array<Move, 14> moves{{{Power, 1},
                                          {Power, 0},
                                          {Lever, 1},
                                          {Lever, 0},
                                          {Lever, -1},
                                          {Clutch, 1},
                                          {Clutch, 0},
                                          {Brake, 1},
                                          {Brake, easedBrake},
                                          {Brake, 0},
                                          {Stopper, 1},
                                          {Stopper, 0},
                                          {Lashings, 1},
                                          {Lashings, 0}}};
    static_assert(moves.size() == static_cast<std::size_t>(Job::Unlash));
    return job > Job::Walk && job <= Job::Unlash
               ? std::optional(moves.at(static_cast<std::size_t>(job) - 1))
               : std::nullopt;
}

std::vector<Job> jobsAt(Handle handle) {
    std::vector<Job> jobs;
    for (std::size_t index = 0; index < jobChoices.size(); ++index) {
        const auto job = static_cast<Job>(index);
        if (moveOf(job) && moveOf(job)->handle == handle) {
            jobs.push_back(job);
        }
    }
    return jobs;
}

QString labelOf(Handle handle) {
    return std::array{Text::tr("Power"), Text::tr("Motor lever"), Text::tr("Clutch"),
                      Text::tr("Brake"), Text::tr("Stopper"),     Text::tr("Lashings")}
        .at(handle);
}

} // namespace muster::deck
