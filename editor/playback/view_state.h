#pragma once

#include "editor/document/background_job.h"
#include "editor/maps/run_maps.h"
#include "editor/paint/colouring.h"
#include "editor/playback/playback_cursor.h"

namespace muster {

/// How a run is looked at: which part of its time, in what colours, and who is followed.
class ViewState : public QObject {
    Q_OBJECT

public:
    /// How long before an impact its slow motion starts.
    static constexpr double impactLead = 0.1;

    ViewState(const Document& document, const RunController& runs, PlaybackCursor& cursor,
              PlaybackClock& clock);

    /// What the timeline and the charts show of the run.
    [[nodiscard]] TimeRange range() const { return zoom_.value_or(TimeRange{0, runs_.span()}); }
    [[nodiscard]] bool isZoomed() const { return zoom_.has_value(); }
    void zoomTo(TimeRange range);
    /// Back to the whole run, and out of slow motion.
    void zoomOut();

    [[nodiscard]] const std::optional<Impact>& shownImpact() const { return shownImpact_; }
    /// Zooms in on it, and plays it in a slow loop.
    void showImpact(const Impact& impact);
    /// The one after the shown one or the playhead; after the last, the first.
    void showNextImpact();

    [[nodiscard]] ColourBy colourBy() const { return colourBy_; }
    void setColourBy(ColourBy by);
    /// A map takes the colours for itself.
    [[nodiscard]] ColourBy shownColouring() const {
        return maps_.shown() && maps_.kind() != MapKind::Conflicts ? ColourBy::Plain : colourBy_;
    }
    [[nodiscard]] RunMaps& maps() { return maps_; }

    /// The person whose path and figures are shown.
    [[nodiscard]] std::optional<std::uint32_t> followed() const { return followed_; }
    [[nodiscard]] std::optional<PersonState> followedState();
    /// It arrives a moment after `follow`.
    [[nodiscard]] const Track& followedTrack() const { return path_; }
    void follow(std::optional<std::uint32_t> person);
    /// A second person, or one beside a selected vehicle, whose closest approach is shown.
    void setCompanion(std::optional<std::uint32_t> person);
    /// The followed person and the companion, if they are inside.
    std::vector<PersonState> chosenPeople();

    /// Among the run's vehicles, the one whose figures and charts are shown.
    [[nodiscard]] std::optional<std::uint32_t> chosenVehicle() const { return chosenVehicle_; }
    void chooseVehicle(std::optional<std::uint32_t> vehicle);

    /// Of an overlay's figures, the one who takes the next order.
    [[nodiscard]] std::optional<std::size_t> chosenFigure() const { return chosenFigure_; }
    void chooseFigure(std::optional<std::size_t> figure);
    const Overlays& overlays() { return cursor_.overlays(chosenFigure_); }

Q_SIGNALS:
    void pictureChanged();
    void followedChanged();
    void chosenVehicleChanged();
    /// The range, or the shown impact.
    void zoomChanged();

private:
    void loadPath();

    const RunController& runs_;
    PlaybackCursor& cursor_;
    PlaybackClock& clock_;
    std::optional<TimeRange> zoom_;
    std::optional<Impact> shownImpact_;
    ColourBy colourBy_ = ColourBy::Speed;
    RunMaps maps_;
    std::optional<std::size_t> chosenFigure_;
    std::optional<std::uint32_t> followed_, companion_, chosenVehicle_;
    Track path_;
    bool loadingPath_ = false;
    BackgroundJob<Track> pathJob_;
};

} // namespace muster
