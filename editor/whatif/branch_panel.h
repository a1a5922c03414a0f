#pragma once

#include "editor/playback/player.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace muster {

class FieldForm;

/// Lists the original and its branches, each with its interventions and bookmarks, and tells how
/// the one that is shown ends beside the original.
class BranchPanel : public QWidget {
    Q_OBJECT

public:
    BranchPanel(Document& document, Player& player);

private:
    struct Row {
        enum class Is : std::uint8_t { Branch, Intervention, Bookmark };
        Is is = Is::Branch;
        QString branch{};
        std::size_t index = 0;
        double time = 0;
    };

    [[nodiscard]] std::optional<Row> chosen() const;
    void refresh();
    void list();
    void compare();
    void visit();
    void edit();
    template <class Part>
    void addFields(FieldForm& form, Row& row, std::vector<Part> Branch::* parts);
    void remove();

    Document& document_;
    Player& player_;
    QLabel* comparison_;
    QTreeWidget* tree_;
    QPushButton *edit_, *remove_;
    std::vector<Row> rows_;
    /// What the list and the comparison were made from.
    std::pair<std::vector<Branch>, QString> listed_;
    std::array<std::weak_ptr<const Recording>, 2> compared_;
};

} // namespace muster
