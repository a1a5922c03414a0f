// Linked into a program, this says "ready" and ends it once its window has been painted and has
// nothing left to do.

#include <QCoreApplication>
#include <QEvent>
#include <QTimer>

#include <cstdio>
#include <cstdlib>

namespace {

class PaintWatch : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            QTimer::singleShot(0, this, [this, paint = ++paints_] {
                if (paint == paints_) {
                    std::puts("ready");
                    std::fflush(stdout);
                    std::_Exit(0);
                }
            });
        }
        return false;
    }

private:
    int paints_ = 0;
};

void watchForPaint() {
    QCoreApplication::instance()->installEventFilter(new PaintWatch(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForPaint)
