#include "core/systems/deck/deck_pages.h"

#include "core/compression.h"
#include "core/error.h"
#include "core/text.h"

#include <QDataStream>
#include <QIODevice>

namespace muster {

namespace {

/// `io` is called with each figure and flag, and with each list before its items.
template <class State, class Direction>
void transferDeck(State& state, const Direction& io) {
    const auto place = [&io](auto& point) { io(point.x, point.y, point.z); };
    io(state.time, state.shift.x, state.shift.y, state.angle, state.velocity.x, state.velocity.y,
       state.wind.x, state.wind.y, state.gap);
    for (auto& machine : state.machines) {
        std::apply(io, machine.settings);
        io(machine.out, machine.speed, machine.tension, machine.levelPull, machine.motorAngle,
           machine.stage, machine.since, machine.isDangerous, machine.isBroughtUp, machine.rope);
        place(machine.end);
        place(machine.linesman);
        std::ranges::for_each(machine.rope, place);
    }
    for (auto& member : state.crew) {
        place(member.position);
        io(member.facing.x, member.facing.y, member.travelled, member.pace, member.reach,
           member.gesture, member.doing, member.machine, member.handle, member.isBusy, member.path);
        std::ranges::for_each(member.path, place);
    }
}

void requireOfDeck(bool holds) {
    if (!holds) {
        throw InputError(Text::tr("a page of the deck is damaged"));
    }
}

template <class Value>
void readFigure(QDataStream& stream, Value& value) {
    if constexpr (std::is_same_v<Value, std::vector<Vec3>>) {
        quint32 count = 0;
        stream >> count;
        requireOfDeck(count <=
                      static_cast<std::size_t>(stream.device()->bytesAvailable()) / sizeof(Vec3));
        value.resize(count);
    } else {
        stream >> value;
        requireOfDeck(std::abs(static_cast<double>(value)) < 1e12);
    }
}

template <class Value>
void writeFigure(QDataStream& stream, const Value& value) {
    if constexpr (std::is_same_v<Value, std::vector<Vec3>>) {
        stream << static_cast<quint32>(value.size());
    } else {
        stream << value;
    }
}

} // namespace

QByteArray encodeDeckPage(std::span<const deck::State> states) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const deck::State& state : states) {
        transferDeck(state,
                     [&stream](const auto&... values) { (writeFigure(stream, values), ...); });
    }
    return compressed(bytes);
}

std::vector<deck::State> decodeDeckPage(const QByteArray& page, const deck::Layout& layout,
                                        std::size_t frames) {
    constexpr std::size_t mostBytes = std::size_t{256} << 20;
    QDataStream stream(decompressed(page, mostBytes));
    std::vector<deck::State> states(frames);
    for (deck::State& state : states) {
        state.machines.resize(layout.machines.size());
        state.crew.resize(layout.crew.size());
        transferDeck(state, [&stream](auto&... values) { (readFigure(stream, values), ...); });
        for (std::size_t index = 0; index < layout.machines.size(); ++index) {
            const deck::Stage stage = state.machines[index].stage;
            requireOfDeck(stage == deck::Stage::Gone ||
                          (stage < deck::Stage::Gone &&
                           (stage < deck::Stage::Stowed) == layout.machines[index].isWindlass()));
        }
        for (const deck::CrewState& member : state.crew) {
            requireOfDeck(member.doing <= deck::Doing::Down &&
                          member.machine < std::max<std::size_t>(1, layout.machines.size()) &&
                          (layout.machines.empty()
                               ? member.reach == 0
                               : member.handle < layout.machines[member.machine].fittings.size()));
        }
    }
    requireOfDeck(stream.status() == QDataStream::Ok && stream.atEnd());
    return states;
}

DeckReader::DeckReader(const Recording& recording)
    : recording_(recording),
      layout_(std::make_shared<const deck::Layout>(deck::Layout::of(recording.scenario()))) {}

const deck::State& DeckReader::frame(std::size_t index) {
    const std::size_t size = recording_.framesPerChunk();
    const std::size_t chunk = index / size;
    if (!chunks_.contains(chunk)) {
        std::erase_if(chunks_, [chunk](const auto& kept) {
            return kept.first + 1 != chunk && kept.first != chunk + 1;
        });
        chunks_[chunk] = decodeDeckPage(recording_.page(deckChannel, chunk), *layout_,
                                        recording_.framesIn(chunk));
    }
    return chunks_[chunk][index % size];
}

deck::State DeckReader::stateAt(double time) {
    const std::size_t last = recording_.frameCount() - 1;
    const double frames = std::clamp(time / frameTime + 1e-6, 0.0, static_cast<double>(last));
    const auto before = static_cast<std::size_t>(frames);
    const deck::State& state = frame(before);
    return frames - static_cast<double>(before) < 1e-5
               ? state
               : state.towards(frame(before + 1), frames - static_cast<double>(before));
}

} // namespace muster
