#pragma once

#include "core/model/basics/field.h"

#include <QWidget>

namespace muster {

/// A distribution's density, as far as its field allows values.
class SpreadPlot : public QWidget {
public:
    explicit SpreadPlot(const FieldInfo& field);

    void display(const Distribution& spread);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FieldInfo field_;
    Distribution spread_;
};

} // namespace muster
