#pragma once

#include "editor/panels/property_panel.h"
#include "editor/playback/player.h"

namespace muster {

/// Shows what was clicked: a selection's fields, or the figures of a person, a vehicle or an
/// impact.
class Inspector : public QWidget {
    Q_OBJECT

public:
    /// `street` must follow the document.
    Inspector(Document& document, const Street& street, Player& player);

    [[nodiscard]] QSize sizeHint() const override {
        return {minimumWidth(), 22 * fontMetrics().height()};
    }
    [[nodiscard]] PropertyPanel& fields() { return *fields_; }
    void setEditable(bool isEditable);
    [[nodiscard]] bool hasContent() const;

private:
    void refresh();

    Document& document_;
    Player& player_;
    PropertyPanel* fields_;
    QWidget *person_, *vehicle_, *impact_;
    bool isEditable_ = true;
};

} // namespace muster
