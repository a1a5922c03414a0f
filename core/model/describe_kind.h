#pragma once

#include "core/model/field_table.h"
#include "core/model/schema.h"

namespace muster {

/// The kind of a struct that has `info` and `fields()`. It may also have `halfWidth()`,
/// `footprint(points)`, `heeds(key)` and `transform(motion)`. `index` is its place in `allKinds`.
template <class Actual>
Kind describeKind(std::size_t index) {
    kindNumber<Actual> = static_cast<std::uint8_t>(index + 1);
    Kind kind{Actual::info,
              Element{Actual{}},
              fieldsOfAnyKind(Actual::info.shape),
              []([[maybe_unused]] const Element& element) -> double {
                  if constexpr (requires { &Actual::halfWidth; }) {
                      return element.as<Actual>()->halfWidth();
                  } else {
                      return 0;
                  }
              },
              [](const Element& element) {
                  if constexpr (requires { &Actual::footprint; }) {
                      return element.as<Actual>()->footprint(element.points);
                  } else {
                      return OrientedBox::along(element.ends(), 2 * element.halfWidth());
                  }
              },
              []([[maybe_unused]] const Element& element, [[maybe_unused]] std::string_view key) {
                  if constexpr (requires { &Actual::heeds; }) {
                      return element.as<Actual>()->heeds(key);
                  } else {
                      return true;
                  }
              },
              []([[maybe_unused]] Element& element, [[maybe_unused]] const Affine& motion) {
                  if constexpr (requires { &Actual::transform; }) {
                      element.as<Actual>()->transform(motion);
                  }
              }};
    field_table::append(kind.fields, Actual::fields(),
                        [](auto& element) -> auto& { return *element.template as<Actual>(); });
    return kind;
}

} // namespace muster
