#pragma once

#include "core/model/scenario.h"

#include <QStringList>

namespace muster {

/// One figure or choice of a scenario that a study can vary.
struct Parameter {
    QString key;
    QString label;
    /// Its type is a number, an integer or a choice.
    FieldInfo range;
    std::optional<double> value;
    /// For the scenario that it was found in, or a copy. Throws InputError.
    std::function<void(Scenario&, double)> set;
};

/// Those of the element or type of people with this name; with no name, of the settings. Of a
/// distribution, the parameter is its middle, and the spread keeps its proportion to that.
std::vector<Parameter> parametersOf(const Scenario& scenario, const QString& owner);

/// The same parameter of one or more owners.
struct ParameterName {
    /// Just an empty name for a setting, and just `allOf` for a kind.
    QStringList owners;
    QString key;

    /// From "friction", "east.width", or "exit.width" for all of a kind. Throws InputError.
    static ParameterName parse(const QString& text, const Scenario& scenario);

    /// It stands for all elements of a kind, in whichever scenario it is applied to.
    static QString allOf(const QString& kind) { return '*' + kind; }

    [[nodiscard]] QString name() const;
    /// That of its first owner. Throws InputError if there is none.
    [[nodiscard]] Parameter foundIn(const Scenario& scenario) const;
    /// Throws InputError.
    void apply(Scenario& scenario, double value) const;

    bool operator==(const ParameterName&) const = default;
};

/// From a list, in which "1:2:0.5" stands for 1, 1.5 and 2. Semicolons and spaces part it, and so
/// do commas if `commasPart` and it has no semicolon. Throws InputError, as `number` may.
std::vector<double> parseValues(const QString& text, const FieldInfo& range, bool commasPart,
                                const std::function<double(const QString&)>& number);

} // namespace muster
