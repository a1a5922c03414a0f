#include "editor/panels/mix_table.h"

#include "core/model/basics/person_type.h"
#include "core/text.h"
#include "editor/style/numbers.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace muster {
namespace {

class MixEditor : public QWidget {
public:
    MixEditor(QStringList typeIds, Commit commit)
        : typeIds_(std::move(typeIds)), commit_(std::move(commit)), grid_(new QGridLayout) {
        auto* add = new QPushButton(Text::tr("Add Type"));
        add->setAutoDefault(false);
        connect(add, &QPushButton::clicked, this, [this] {
            change([this](Shares& shares) {
                const auto unused = std::ranges::find_if(typeIds_, [&](const QString& id) {
                    return std::ranges::count(shares, id, &Shares::value_type::first) == 0;
                });
                shares.emplace_back(unused != typeIds_.end() ? *unused : typeIds_.front(), 10);
            });
        });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(grid_);
        column->addWidget(add);
        grid_->setColumnStretch(0, 3);
        grid_->setColumnStretch(1, 1);
    }

    void display(const Shares& shares) {
        shares_ = shares;
        while (rows_.size() < shares.size()) {
            addRow();
        }
        double sum = 0;
        for (const auto& [id, share] : shares) {
            sum += share;
        }
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const Row& row = rows_[i];
            for (QWidget* part : std::initializer_list<QWidget*>{row.type.widget, row.share.widget,
                                                                 row.percent, row.remove}) {
                part->setVisible(i < shares.size());
            }
            if (i < shares.size()) {
                row.type.show(shares[i].first, {});
                row.share.show(shares[i].second, {});
                row.percent->setText(Text::tr("%1 %").arg(
                    localNumber(sum > 0 ? 100 * shares[i].second / sum : 0, 1)));
                row.remove->setEnabled(shares.size() > 1);
            }
        }
    }

private:
    struct Row {
        FieldEditor type, share;
        QLabel* percent;
        QToolButton* remove;
    };

    void change(const std::function<void(Shares&)>& edit) {
        commit_([&] {
            Shares shares = shares_;
            edit(shares);
            return shares;
        });
    }

    void addRow() {
        const std::size_t index = rows_.size();
        const auto setType = [this, index](const std::function<FieldValue()>& read) {
            change([&](Shares& shares) { shares.at(index).first = std::get<QString>(read()); });
        };
        const auto setShare = [this, index](const std::function<FieldValue()>& read) {
            change([&](Shares& shares) { shares.at(index).second = std::get<double>(read()); });
        };
        const Row& row = rows_.emplace_back(
            Row{makeEditor({.type = FieldType::TypeId}, {.typeIds = typeIds_}, setType),
                makeEditor({}, {}, setShare), new QLabel, new QToolButton});
        row.type.widget->setAccessibleName(Text::tr("Type"));
        row.share.widget->setAccessibleName(Text::tr("Share"));
        row.remove->setText(QStringLiteral("×"));
        row.remove->setToolTip(Text::tr("Remove"));
        row.remove->setAccessibleName(row.remove->toolTip());
        connect(row.remove, &QToolButton::clicked, this, [this, index] {
            change([index](Shares& shares) {
                shares.erase(shares.begin() + static_cast<std::ptrdiff_t>(index));
            });
        });
        int column = 0;
        for (QWidget* part : std::initializer_list<QWidget*>{row.type.widget, row.share.widget,
                                                             row.percent, row.remove}) {
            grid_->addWidget(part, static_cast<int>(index), column++);
        }
    }

    QStringList typeIds_;
    Commit commit_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
    Shares shares_;
};

} // namespace

FieldEditor mixEditor(const QStringList& typeIds, const Commit& commit) {
    auto* editor = new MixEditor(typeIds, commit);
    return {editor, [editor](const FieldValue& value, const FieldValue& /*usual*/) {
                editor->display(std::get<Shares>(value));
            }};
}

} // namespace muster
