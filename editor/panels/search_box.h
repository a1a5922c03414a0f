#pragma once

#include "editor/panels/steady_combo_box.h"

namespace muster {

/// A long list of choices. Typing in it lists the entries that hold all the typed words.
class SearchBox : public SteadyComboBox {
public:
    explicit SearchBox(const QString& prompt);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace muster
