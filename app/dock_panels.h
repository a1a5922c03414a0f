#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QTimer>

namespace muster {

/// The window's panels. Each shows when it has something to say, unless the user has closed it.
class DockPanels : public QObject {
    Q_OBJECT

public:
    using Condition = std::function<bool()>;

    explicit DockPanels(QMainWindow& window);
    ~DockPanels() override;

    /// Where it is not allowed, the user cannot open it either.
    QDockWidget* add(const QString& name, const QString& title, QWidget* content,
                     Condition isAllowed, Condition hasContent);
    [[nodiscard]] QDockWidget* dock(const QString& name) const { return panels_.at(name).dock; }
    [[nodiscard]] QList<QAction*> toggles() const;

    /// Shows it and brings it to the front, whatever it has.
    void reveal(const QString& name);
    void refresh();
    /// Once the present event is over, so that passing states move nothing.
    void refreshSoon() { delay_.start(0); }

    /// Puts them where they are at first.
    void arrange();
    void save() const;
    void restore();

    /// From the plan through each panel that shows, and back.
    void focusNext(QWidget& plan);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Panel {
        QDockWidget* dock = nullptr;
        Condition isAllowed, hasContent;
        /// Whether the user has opened or closed it. Opening counts until it has content.
        std::optional<bool> wish{};
        bool isSized = false;
    };

    void giveUsualSize(const QString& name);

    QMainWindow& window_;
    std::map<QString, Panel> panels_;
    QTimer delay_;
};

} // namespace muster
