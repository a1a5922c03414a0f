#pragma once

#include "core/recording/recording.h"

namespace muster {

class Simulation;

/// The parts of a step, in their order. Every system gets each in turn.
enum class Stage : std::uint8_t {
    /// To note how things stand before anything moves.
    Sense,
    /// For what people give way to.
    Drive,
    Walk,
    /// For what yields to all those.
    Follow,
};

enum class Activity : std::uint8_t {
    Idle,
    /// It goes on only because of something that the scenario plans for later.
    Awaiting,
    Busy,
};

/// One sort of thing in motion, within one run. Its state is values, so a checkpoint is a copy. It
/// may ask the `Simulation` for the systems that are listed before it.
class System {
public:
    static constexpr double stepTime = 0.05;

    virtual ~System() = default;

    [[nodiscard]] virtual std::unique_ptr<System> clone() const = 0;
    /// A checkpoint is only cloned, so it may drop what it can rebuild. Returns about how many
    /// bytes are left.
    virtual std::size_t pack() = 0;
    /// A checkpoint's clone is to go on in the simulation's scenario, which has been the same so
    /// far.
    virtual void resume(const Simulation& /*simulation*/) {}

    /// Every system hears of each when its time has come. False if it is this one's, and too late.
    virtual bool heed(const Intervention& /*intervention*/, Simulation& /*simulation*/) {
        return true;
    }
    /// Whether one that it has heard of still waits for its target.
    [[nodiscard]] virtual bool holdsBack(const Intervention& /*intervention*/,
                                         const Simulation& /*simulation*/) const {
        return false;
    }
    virtual void step(Stage stage, Simulation& simulation) = 0;
    /// At the start, and after the steps of each frame.
    virtual void endFrame(Simulation& /*simulation*/) {}

    /// A run goes on until its time limit while any system is not idle.
    [[nodiscard]] virtual Activity activity(const Simulation& simulation) const = 0;
    /// For a run that is over. The first system that has a word for that names it, unless all is
    /// well with that one.
    [[nodiscard]] virtual std::optional<Ending> ending() const { return std::nullopt; }
    [[nodiscard]] virtual std::size_t peopleInside() const { return 0; }

    /// Writes the tables of who takes part, and says how it records its frames, if it does.
    virtual std::optional<Channel> begin(Tables& /*rows*/) const { return std::nullopt; }
    /// Notes the present frame.
    virtual void sample(const Simulation& /*simulation*/, bool /*keepsFrames*/) {}
    /// Hands over the rows since the last call, and its channel's pages if frames are kept.
    virtual std::vector<QByteArray> flush(Tables& rows, bool keepsFrames) = 0;
    /// Before the last `flush`: writes the tables of how things ended.
    virtual void finish(Outcome& /*outcome*/, Tables& /*rows*/, const Simulation& /*simulation*/) {}
};

} // namespace muster
