#include "core/systems/crowd/crowd_format.h"

#include "core/model/kinds/exit.h"
#include "core/model/kinds/occupants.h"
#include "core/systems/crowd/crowd_record.h"
#include "core/systems/crowd/page_codec.h"
#include "core/systems/crowd/smoke_watch.h"

namespace muster {
namespace {

void transferWalker(Walker& walker, RowCodec& codec) {
    codec("element", walker.element);
    codec("number", walker.number);
    codec("start", walker.start);
    codec("speed", walker.speed);
    codec("premovement", walker.premovement);
    codec("trapped", walker.trapped);
    codec("type", walker.type);
    codec("radius", walker.radius);
    codec("acceleration", walker.acceleration);
    codec("speed_down", walker.speedDown);
    codec("speed_up", walker.speedUp);
    codec("is_unfamiliar", walker.isUnfamiliar);
    codec("place_in_family", walker.placeInFamily);
    codec("arrival", walker.arrival);
    std::int64_t exit = walker.plannedExit ? std::int64_t{*walker.plannedExit} : -1;
    codec("planned_exit", exit);
    walker.plannedExit = exit < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(exit));
}

void transferCrossing(Crossing& crossing, RowCodec& codec) {
    codec("time", crossing.time);
    codec("person", crossing.person);
    codec("element", crossing.element);
}

void transferDecision(Decision& decision, RowCodec& codec) {
    codec("time", decision.time);
    codec("person", decision.person);
    codec("reason", decision.reason);
    codec("subject", decision.subject);
}

void transferLeftBehind(LeftBehind& person, RowCodec& codec) {
    codec("person", person.person);
    codec("position", person.position);
    codec("fate", person.fate);
    codec("level", person.level);
}

void transferExposure(SmokeExposure& smoke, RowCodec& codec) {
    codec("people", smoke.people);
    codec("time", smoke.time);
    codec("place", smoke.place);
    codec("level", smoke.level);
    codec("least_visibility", smoke.leastVisibility);
}

void verifyTables(const Recording& recording) {
    const std::vector<Element>& elements = recording.scenario().elements;
    const std::vector<Walker>& walkers = walkersOf(recording);
    const std::vector<Crossing>& crossings = recording.whole(tables::crossings);
    const std::vector<Decision>& decisions = recording.whole(tables::decisions);
    const std::size_t people = walkers.size();
    requireOfTables(std::cmp_equal(people, recording.scenario().headcount()));
    for (const Walker& walker : walkers) {
        requireOfTables(walker.element < elements.size() &&
                        elements[walker.element].is<Occupants>() &&
                        walker.plannedExit.value_or(0) < elements.size());
        requireOfTables(walker.radius > 0 && walker.radius <= body::largestRadius &&
                        walker.type.size() <= limits::textLength &&
                        walker.placeInFamily <= &walker - walkers.data());
    }
    requireOfTables(std::ranges::is_sorted(crossings, {}, &Crossing::time));
    std::vector<bool> isOut(people);
    for (const Crossing& crossing : crossings) {
        requireOfTables(isRunTime(crossing.time) && crossing.person < people &&
                        crossing.element < elements.size());
        if (elements[crossing.element].is<Exit>()) {
            requireOfTables(!isOut[crossing.person]);
            isOut[crossing.person] = true;
        }
    }
    for (const LeftBehind& person : leftBehindOf(recording)) {
        requireOfTables(person.person < people &&
                        length(person.position) <= 2 * limits::coordinate &&
                        person.fate <= Fate::NotArrived);
    }
    const std::vector<SmokeExposure>& exposures = recording.whole(tables::smokeExposure);
    requireOfTables(exposures.size() <= 1);
    for (const SmokeExposure& smoke : exposures) {
        requireOfTables(smoke.people <= people && isRunTime(smoke.time) &&
                        length(smoke.place) <= 2 * limits::coordinate);
    }
    requireOfTables(std::ranges::is_sorted(decisions, {}, &Decision::time));
    for (const Decision& decision : decisions) {
        requireOfTables(isRunTime(decision.time) && decision.person < people &&
                        decision.reason <= Reason::HeededSign &&
                        (decision.subject < elements.size() ||
                         (decision.subject == Decision::noSubject && !decision.isSighting())));
    }
}

} // namespace

std::vector<TableFormat> crowdTableFormats() {
    return {{tables::people, transferWalker},
            {tables::crossings, transferCrossing},
            {tables::decisions, transferDecision},
            {tables::leftBehind, transferLeftBehind},
            {tables::smokeExposure, transferExposure}};
}

void verifyCrowd(const Recording& recording, Tables& derived, const Task& task) {
    verifyTables(recording);
    const std::size_t people = walkersOf(recording).size();
    const Channel* channel = recording.channel(peopleChannel);
    constexpr std::size_t mostSamplesInAChunk = std::size_t{8} * limits::people;
    requireOfTables(channel != nullptr && channel->itemsPerPage > 0 &&
                    channel->pages ==
                        (people + channel->itemsPerPage - 1) / channel->itemsPerPage &&
                    people * recording.framesPerChunk() <= mostSamplesInAChunk);
    // Version 5 and a run that has failed lack the exposure, so it is measured from the frames.
    const bool lacksExposure = recording.whole(tables::smokeExposure).empty();
    SmokeWatch smoke(recording.scenario(), recording.origin());
    std::vector<Frame> frames;
    for (std::size_t chunk = 0; chunk < recording.chunkCount(); ++chunk) {
        task.report(chunk, recording.chunkCount());
        frames.resize(recording.framesIn(chunk), Frame(std::min(people, channel->itemsPerPage)));
        for (std::size_t page = 0; page < channel->pages; ++page) {
            const auto [first, count] = PageRange::of(page, channel->itemsPerPage, people);
            decodePage(recording.page(peopleChannel, chunk, page), frames, {0, count});
            for (std::size_t frame = 0; frame < frames.size() && lacksExposure; ++frame) {
                smoke.look(chunk * recording.framesPerChunk() + frame,
                           std::span(frames[frame]).first(count), first);
            }
        }
    }
    if (lacksExposure) {
        derived[tables::smokeExposure] = {smoke.exposure()};
    }
}

} // namespace muster
