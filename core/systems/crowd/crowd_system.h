#pragma once

#include "core/simulation/system.h"
#include "core/systems/crowd/crowd_record.h"
#include "core/systems/crowd/evacuation.h"
#include "core/systems/crowd/progress_watch.h"
#include "core/systems/crowd/smoke_watch.h"

namespace muster {

/// The people of a run. Other systems tell it what is in their way.
class CrowdSystem : public System {
public:
    CrowdSystem(const Simulation& simulation, Validation& validation);

    [[nodiscard]] const std::vector<Walker>& walkers() const { return evacuation_->walkers(); }
    [[nodiscard]] const CrowdModel& model() const { return evacuation_->crowd(); }
    /// With those who lie where they were struck.
    void locate(Frame& frame) const;

    /// Of the step that is under way.
    Obstructions& obstructions() { return obstructions_; }
    /// Whether it is time to be told of the things that lie still, and their outlines.
    [[nodiscard]] bool looksAtBodies() const { return evacuation_->looksAtBodies(); }
    void routeRound(std::vector<Points> outlines) { evacuation_->routeRound(std::move(outlines)); }
    /// Takes someone out of the crowd who has been struck, or says where they lie now.
    void layDown(std::uint32_t person, const PersonSample& sample);

    [[nodiscard]] std::unique_ptr<System> clone() const override;
    std::size_t pack() override;
    void resume(const Simulation& simulation) override;
    bool heed(const Intervention& intervention, Simulation& simulation) override;
    void step(Stage stage, Simulation& simulation) override;
    void endFrame(Simulation& simulation) override;
    [[nodiscard]] Activity activity(const Simulation& simulation) const override;
    [[nodiscard]] std::optional<Ending> ending() const override;
    [[nodiscard]] std::size_t peopleInside() const override {
        return model().peopleInside() + struck_.size();
    }
    std::optional<Channel> begin(Tables& rows) const override;
    void sample(const Simulation& simulation, bool keepsFrames) override;
    std::vector<QByteArray> flush(Tables& rows, bool keepsFrames) override;
    void finish(Outcome& outcome, Tables& rows, const Simulation& simulation) override;

private:
    static constexpr std::size_t peoplePerPage = 2048;

    /// Room for a chunk's frames. Once they are flushed, a copy has no need of it.
    struct FrameBuffer {
        FrameBuffer() = default;
        FrameBuffer(const FrameBuffer& other)
            : frames(other.frames.begin(),
                     other.frames.begin() + static_cast<std::ptrdiff_t>(other.used)),
              used(other.used) {}
        FrameBuffer& operator=(const FrameBuffer&) = delete;
        ~FrameBuffer() = default;

        std::vector<Frame> frames;
        std::size_t used = 0;
    };

    [[nodiscard]] std::size_t pageCount() const {
        return (walkers().size() + peoplePerPage - 1) / peoplePerPage;
    }
    [[nodiscard]] bool isStuck() const { return watch_.stuckSince() >= lastOpening_; }
    [[nodiscard]] bool awaitsOpening(const Simulation& simulation) const;

    Boxed<Evacuation> evacuation_;
    bool isEvacuation_;
    /// As the scenario has it, whatever interventions do.
    double lastOpening_;
    /// So that there is time to open a way again, a run goes on for a while after one is blocked.
    double heldUntil_ = 0;
    Obstructions obstructions_;
    std::map<std::uint32_t, PersonSample> struck_;
    std::vector<bool> isOut_;
    double lastEscape_ = 0;
    ProgressWatch watch_;
    SmokeWatch smoke_;
    /// Since the last flush, and how many of them `endFrame` has seen.
    std::vector<Crossing> crossings_;
    std::size_t crossingsSeen_ = 0;
    FrameBuffer chunk_;
};

} // namespace muster
