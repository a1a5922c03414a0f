#include "editor/document/arranging.h"

#include "core/error.h"
#include "core/model/attached_openings.h"
#include "core/model/kinds/backdrop.h"
#include "core/model/kinds/wall.h"
#include "core/text.h"

namespace muster {
namespace {

Box boundsOf(const std::vector<Element>& elements) {
    Box box;
    for (const Element& element : elements) {
        box.include(element.bounds());
    }
    return box;
}

/// Of the points alone, so that walls keep to the grid whatever their thickness.
Vec2 centreOf(const std::vector<Element>& elements) {
    Box box;
    for (const Element& element : elements) {
        box.include(Box::around(element.points));
    }
    return box.centre();
}

Vec2 axisOf(Qt::Orientation way) {
    return way == Qt::Horizontal ? Vec2{1, 0} : Vec2{0, 1};
}

std::vector<Element> transformed(std::vector<Element> elements, const Affine& motion) {
    for (Element& element : elements) {
        element = element.transformed(motion);
    }
    return elements;
}

} // namespace

std::vector<Element> movableSelection(const Document& document) {
    std::vector<Element> elements = document.selectedElements();
    std::erase_if(elements, std::mem_fn(&Element::locked));
    return elements;
}

std::vector<Element> withoutOpeningsOfWalls(std::vector<Element> elements) {
    std::vector<Element> shifted;
    for (const Element& element : elements) {
        if (element.is<Wall>()) {
            shifted.push_back(element.moved({1, 0}));
        }
    }
    Selection carried;
    for (const Element& opening : carriedOpenings({.elements = elements}, shifted)) {
        carried.insert(opening.key);
    }
    std::erase_if(elements, [&](const Element& element) { return carried.contains(element.key); });
    return elements;
}

std::vector<Element> rotated(std::vector<Element> elements, double degrees) {
    const Vec2 centre = centreOf(elements);
    return transformed(std::move(elements), Affine::turning(degrees, centre));
}

std::vector<Element> mirrored(std::vector<Element> elements, Qt::Orientation way) {
    if (std::ranges::any_of(elements, &Element::is<Backdrop>)) {
        throw InputError(Text::tr("A backdrop cannot be mirrored."));
    }
    const Vec2 centre = centreOf(elements);
    return transformed(std::move(elements), Affine::scaling(Vec2{1, 1} - axisOf(way) * 2, centre));
}

std::vector<Element> aligned(std::vector<Element> elements, Qt::Orientation way, double share) {
    const auto placeOf = [&](const Box& box) {
        return dot(lerp(box.min, box.max, share), axisOf(way));
    };
    const double target = placeOf(boundsOf(elements));
    for (Element& element : elements) {
        element = element.moved(axisOf(way) * (target - placeOf(element.bounds())));
    }
    return elements;
}

std::vector<Element> distributed(std::vector<Element> elements, Qt::Orientation way) {
    const auto placeOf = [way](const Element& element) {
        return dot(element.bounds().centre(), axisOf(way));
    };
    std::ranges::stable_sort(elements, {}, placeOf);
    for (std::size_t i = 1; i + 1 < elements.size(); ++i) {
        const double target =
            std::lerp(placeOf(elements.front()), placeOf(elements.back()),
                      static_cast<double>(i) / static_cast<double>(elements.size() - 1));
        elements[i] = elements[i].moved(axisOf(way) * (target - placeOf(elements[i])));
    }
    return elements;
}

std::vector<Element> arrayed(const std::vector<Element>& elements, const ArrayLayout& layout) {
    std::size_t points = 0;
    for (const Element& element : elements) {
        points += element.points.size();
    }
    const auto cells =
        static_cast<std::size_t>(layout.columns) * static_cast<std::size_t>(layout.rows);
    if (cells * elements.size() > limits::elements || cells * points > limits::points) {
        throw InputError(Text::tr("a scenario holds at most %1 elements and %2 points")
                             .arg(limits::elements)
                             .arg(limits::points));
    }
    std::vector<Element> copies;
    copies.reserve(cells * elements.size());
    for (int cell = 1; cell < layout.columns * layout.rows; ++cell) {
        const int row = cell / layout.columns;
        const Vec2 offset{cell % layout.columns * layout.pitch.x + row % 2 * layout.stagger,
                          row * layout.pitch.y};
        for (const Element& element : elements) {
            copies.push_back(element.moved(Affine::turning(layout.heading).along(offset)));
        }
    }
    return copies;
}

} // namespace muster
