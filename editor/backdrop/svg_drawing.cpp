#include "editor/backdrop/svg_drawing.h"

#include "core/error.h"
#include "core/geometry/polygon.h"
#include "core/model/basics/limits.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace muster {
namespace {

constexpr double mostShapes = 2'000'000;

/// An element, and all that is drawn with it.
struct Node {
    std::vector<std::size_t> children{};
    QString uses{};
    /// Negative while it is being counted.
    double shapes = 0;
};

double shapesIn(std::size_t index, std::vector<Node>& nodes,
                const QHash<QString, std::size_t>& byId, int depth) {
    Node& node = nodes[index];
    if (node.shapes == 0 && depth <= 2 * limits::blockNesting) {
        node.shapes = -1;
        double sum =
            1 + (byId.contains(node.uses) ? shapesIn(byId[node.uses], nodes, byId, depth + 1) : 0);
        for (const std::size_t child : node.children) {
            sum += shapesIn(child, nodes, byId, depth + 1);
        }
        node.shapes = sum;
    }
    if (node.shapes <= 0 || node.shapes > mostShapes) {
        throw InputError(
            Text::tr("contains itself, is nested more than %1 deep, or has more than %2 shapes")
                .arg(2 * limits::blockNesting)
                .arg(plainNumber(mostShapes)));
    }
    return node.shapes;
}

/// Is painted on, and keeps only the outlines.
class Tracer : public QPaintEngine, public QPaintDevice {
public:
    explicit Tracer(QSize size) : QPaintEngine(AllFeatures), size_(size) {}

    [[nodiscard]] Lines lines() const { return points_ <= limits::points / 4 ? lines_ : Lines(); }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<Tracer*>(this); }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*source*/) override {}
    void drawTextItem(const QPointF& /*place*/, const QTextItem& /*text*/) override {}

    void drawPath(const QPainterPath& path) override {
        for (const QPolygonF& part : path.toSubpathPolygons(painter()->combinedTransform())) {
            add(part);
        }
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPolygonF line(QList(points, points + count));
        if (mode != PolylineMode && count > 0) {
            line.push_back(*points);
        }
        add(painter()->combinedTransform().map(line));
    }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        constexpr int dotsPerInch = 96;
        return which == PdmWidth                    ? size_.width()
               : which == PdmHeight                 ? size_.height()
               : which == PdmDevicePixelRatio       ? 1
               : which == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale())
                                                    : dotsPerInch;
    }

private:
    void add(const QPolygonF& pixels) {
        Points line;
        for (const QPointF pixel : pixels) {
            line.push_back(
                rounded(Vec2{pixel.x() - size_.width() / 2.0, size_.height() / 2.0 - pixel.y()} /
                            size_.width(),
                        7));
        }
        constexpr double farOffThePage = 10'000;
        const bool isUsable = line.size() > 1 && std::ranges::all_of(line, [](Vec2 point) {
                                  return length(point) < farOffThePage;
                              });
        // A shape is painted once for its fill and once for its stroke.
        if (line = isUsable ? thinned(line, 2e-5) : Points();
            isUsable && points_ <= limits::points && (lines_.isEmpty() || lines_.back() != line)) {
            points_ += line.size();
            lines_.push_back(std::move(line));
        }
    }

    QSize size_;
    Lines lines_;
    std::size_t points_ = 0;
};

} // namespace

void requirePlainSvg(const QByteArray& bytes) {
    std::vector<Node> nodes(1);
    QHash<QString, std::size_t> byId;
    std::vector<std::size_t> open{0};
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement) {
            open.pop_back();
        } else if (xml.isStartElement()) {
            nodes[open.back()].children.push_back(nodes.size());
            open.push_back(nodes.size());
            nodes.emplace_back();
        }
        for (const QXmlStreamAttribute& attribute :
             xml.isStartElement() ? xml.attributes() : QXmlStreamAttributes()) {
            const QString value = attribute.value().trimmed().toString();
            if (attribute.name() == u"id" && !value.isEmpty()) {
                // Of two with one id, Qt could take either.
                if (byId.contains(value)) {
                    nodes[byId[value]].children.push_back(open.back());
                } else {
                    byId.insert(value, open.back());
                }
            } else if (attribute.name() == u"href" && xml.name() == u"use") {
                nodes.back().uses = value.mid(1);
            } else if (attribute.name() == u"href" && xml.name() == u"image" &&
                       !value.startsWith("data:")) {
                throw InputError(
                    Text::tr(
                        "line %1 links to another file. Embed that file, or import it separately.")
                        .arg(xml.lineNumber()));
            }
        }
    }
    if (xml.hasError()) {
        throw InputError(Text::tr("is not an SVG drawing, or it is damaged in line %1: %2")
                             .arg(xml.lineNumber())
                             .arg(xml.errorString()));
    }
    shapesIn(0, nodes, byId, 0);
}

Lines linesOf(QSvgRenderer& renderer, QSize size) {
    Tracer tracer(size);
    QPainter painter(&tracer);
    renderer.render(&painter, QRectF({}, size));
    painter.end();
    return tracer.lines();
}

} // namespace muster
