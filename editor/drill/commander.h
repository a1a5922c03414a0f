#pragma once

#include "core/deck/order.h"
#include "core/deck/picking.h"
#include "editor/canvas/tool.h"
#include "editor/playback/player.h"

namespace muster {

/// Turns clicks on the plan or in 3D into orders for the one of the crew who is chosen.
class Commander {
public:
    using Give = std::function<void(const deck::Order&)>;

    Commander(Player& player, QWidget& window, Give give)
        : player_(player), window_(window), give_(std::move(give)) {}

    /// It chooses one of the crew, sends them to a spot, or offers the jobs of a control, a machine
    /// or the quay.
    void click(const Ray& ray);
    /// What that would do.
    [[nodiscard]] QString hintFor(const Ray& ray);
    /// A call goes to the officer.
    void order(Job job, std::size_t machine = 0, Vec2 spot = {});

    static std::vector<Job> jobsOf(const deck::Machine& machine);

private:
    std::optional<deck::Pick> pick(const Ray& ray);
    void offer(const deck::Pick& pick);

    Player& player_;
    QWidget& window_;
    Give give_;
    std::shared_ptr<const deck::Layout> layout_;
    std::optional<deck::Picker> picker_;
};

/// Hands a commander the plan's clicks, as rays from straight above.
class OrderTool : public Tool {
public:
    /// The prompt stands over the plan.
    OrderTool(Commander& commander, std::function<void()> leave, QString prompt = {})
        : commander_(commander), leave_(std::move(leave)), prompt_(std::move(prompt)) {}

    void press(const Pointer& /*pointer*/) override {}
    void move(const Pointer& pointer) override { hover_ = pointer.at; }
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& /*pointer*/) override {}
    bool key(const QKeyEvent& event, double metresPerPixel) override;
    void cancel() override { hover_.reset(); }
    void paint(const Canvas& canvas) const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

private:
    Commander& commander_;
    std::function<void()> leave_;
    QString prompt_;
    std::optional<Vec2> hover_;
};

} // namespace muster
