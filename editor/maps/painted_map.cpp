#include "editor/maps/painted_map.h"

#include "core/analysis/maps/crowd_maps.h"
#include "core/model/kinds/exit.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {
namespace {

constexpr int opacity = 205;
/// Ever darker, so that it reads in grey and to colour-blind people too.
constexpr std::array<QRgb, 6> heat{0xffe8f3f8, 0xfffbe88a, 0xfffdb04a,
                                   0xffee6a32, 0xffbf1f3c, 0xff5c0b4a};
constexpr QRgb endless = 0xff3d4450;

std::size_t levelOfService(float density) {
    return static_cast<std::size_t>(std::ranges::upper_bound(fruinDensities, density) -
                                    fruinDensities.begin());
}

QString letterOf(std::size_t service) {
    return QChar(static_cast<char16_t>(u'A' + service));
}

Legend serviceLegend(const QString& title) {
    Legend legend{title, false, {}};
    for (std::size_t service = 0; service < heat.size(); ++service) {
        legend.entries.push_back(
            {service < fruinDensities.size()
                 ? Text::tr("%1: up to %2/m²")
                       .arg(letterOf(service), localNumber(fruinDensities.at(service), 2))
                 : Text::tr("%1: more").arg(letterOf(service)),
             heat.at(service)});
    }
    return legend;
}

/// A round step that takes the scale to the highest figure in five.
double stepFor(double highest) {
    const double least = std::max(highest, 1e-3) / (heat.size() - 1);
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    constexpr std::array leads{1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0};
    return power * *std::ranges::lower_bound(leads, std::min(10.0, least / power - 1e-6));
}

} // namespace

bool appliesTo(MapKind kind, const Recording& recording) {
    const bool needsExit = kind == MapKind::TimeToExit || kind == MapKind::TravelDistance;
    return kind == MapKind::Conflicts ? vehicleElementsOf(recording).size() > 0
                                      : walkersOf(recording).size() > 0 &&
                                            (!needsExit || recording.scenario().has<Exit>());
}

PaintedMap::PaintedMap(MapKind kind, HeatMap values, double threshold)
    : kind_(kind), values_(std::move(values)) {
    const std::array titles{Text::tr("Density, people/m²"),
                            Text::tr("Fruin level of service"),
                            Text::tr("Peak density, people/m²"),
                            Text::tr("Worst Fruin level"),
                            Text::tr("Time above %1 people/m², s").arg(localNumber(threshold)),
                            Text::tr("Time to get out from here, s"),
                            Text::tr("Distance to an exit, %1").arg(ShownUnit::of("m").label)};
    colourIn(titles.at(static_cast<std::size_t>(kind)));
}

PaintedMap::PaintedMap(ConflictMap conflicts, bool isPerThousand)
    : kind_(MapKind::Conflicts), values_(std::move(conflicts.clusters)),
      crashes_(std::move(conflicts.crashes)) {
    colourIn((isPerThousand ? Text::tr("Incidents within %1, per 1,000 vehicles")
                            : Text::tr("Incidents within %1"))
                 .arg(shownLength(ConflictMap::radius, 0)));
    legend_.note = crashes_.empty()
                       ? std::nullopt
                       : std::optional(Legend::Entry{Text::tr("× marks a crash"), Qt::transparent});
}

double PaintedMap::shownFactor() const {
    return kind_ == MapKind::TravelDistance ? ShownUnit::factorOf("m") : 1;
}

void PaintedMap::colourIn(const QString& title) {
    const bool isService = kind_ == MapKind::Service || kind_ == MapKind::WorstService;
    const bool isDensity = kind_ == MapKind::Density || kind_ == MapKind::PeakDensity;
    const double step =
        isDensity
            ? 1
            : stepFor(std::max<double>(values_.top * shownFactor(),
                                       kind_ == MapKind::Conflicts && values_.top > 0 ? 0 : 5));
    legend_ = isService ? serviceLegend(title) : Legend{title, true, {}};
    for (std::size_t i = 0; i < heat.size() && !isService; ++i) {
        legend_.entries.push_back({localNumber(rounded(step * static_cast<double>(i), 4)) +
                                       (isDensity && i + 1 == heat.size() ? "+" : ""),
                                   heat.at(i)});
    }
    constexpr int shades = 256;
    std::array<QRgb, shades> table{};
    for (int shade = 0; shade < shades; ++shade) {
        table.at(static_cast<std::size_t>(shade)) = shadeOf(heat, shade / (shades - 1.0));
    }
    const double perValue = shownFactor() / (step * (heat.size() - 1)) * (shades - 1);
    for (const auto& [level, layer] : values_.layers) {
        QImage image(layer.columns, layer.rows(), QImage::Format_ARGB32_Premultiplied);
        std::ranges::transform(
            layer.values, reinterpret_cast<QRgb*>(image.bits()), [&](float value) {
                if (std::isnan(value)) {
                    return QRgb{0};
                }
                const QRgb colour =
                    std::isinf(value) ? endless
                    : isService
                        ? heat.at(levelOfService(value))
                        : table[static_cast<std::size_t>(std::min(value * perValue, shades - 1.0))];
                return qPremultiply((colour & RGB_MASK) | QRgb{opacity} << 24);
            });
        images_[level] = std::move(image);
        if (std::ranges::any_of(layer.values, [](float value) { return std::isinf(value); })) {
            legend_.note = {kind_ == MapKind::TimeToExit ? Text::tr("someone never got out")
                                                         : Text::tr("no way out"),
                            endless};
        }
    }
}

QString PaintedMap::textAt(Vec2 place, int level) const {
    const float value = values_.at(place, level);
    if (!std::isfinite(value)) {
        return std::isinf(value) && legend_.note ? legend_.note->label : QString();
    }
    switch (kind_) {
    case MapKind::TimeAbove:
    case MapKind::TimeToExit:
        return inSeconds(value, 0);
    case MapKind::TravelDistance:
        return Text::tr("%1 to an exit").arg(shownLength(value, 1));
    case MapKind::Conflicts:
        return Text::tr("%n incident(s)", nullptr, qRound(value));
    default:
        return Text::tr("%1 people/m², level of service %2")
            .arg(localNumber(value, 1), letterOf(levelOfService(value)));
    }
}

void PaintedMap::paint(const Canvas& canvas, int level, Vec2 offset) const {
    QPainter& painter = canvas.painter;
    if (const auto image = images_.find(level); image != images_.end()) {
        const Box& area = values_.layers.at(level).area;
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        // In a PDF, an image would take on the opacity of the brush.
        painter.setBrush(Qt::NoBrush);
        painter.drawImage(toQt(Box{area.min + offset, area.max + offset}), image->second);
    }
    const double arm = canvas.metres(4.5);
    for (const auto& [colour, pixels] :
         {std::pair(QColor(Qt::white), 4.0), std::pair(QColor(Qt::black), 1.8)}) {
        painter.setPen(QPen(colour, canvas.metres(pixels), Qt::SolidLine, Qt::RoundCap));
        for (const Vec2 crash : level == 0 ? std::span(crashes_) : std::span<const Vec2>()) {
            const Vec2 at = crash + offset;
            painter.drawLines({QLineF(toQt(at - Vec2{arm, arm}), toQt(at + Vec2{arm, arm})),
                               QLineF(toQt(at - Vec2{arm, -arm}), toQt(at + Vec2{arm, -arm}))});
        }
    }
}

} // namespace muster
