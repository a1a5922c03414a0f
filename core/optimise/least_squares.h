#pragma once

#include <functional>
#include <span>
#include <vector>

namespace muster {

/// Lowers a sum of squares within bounds, by the method of Levenberg and Marquardt. Slopes are
/// taken over long steps, so that a rough function does no harm.
class LeastSquares {
public:
    using Vector = std::vector<double>;
    /// For each unknown, what a unit of it adds to each residual.
    using Slopes = std::vector<Vector>;
    /// It returns as many residuals for every point. What it throws is passed on.
    using Residuals = std::function<Vector(const Vector& point)>;

    struct Unknown {
        double least = 0, most = 0;
        /// Over which its slope is taken. No move is more than ten of these.
        double step = 1;
    };
    struct Fit {
        Vector point, residuals;

        [[nodiscard]] double cost() const;
    };

    LeastSquares(Residuals residuals, std::vector<Unknown> unknowns)
        : residuals_(std::move(residuals)), unknowns_(std::move(unknowns)) {}

    [[nodiscard]] Fit at(Vector point) const;
    /// `way` is 1 to step up from the point, and -1 to step down.
    [[nodiscard]] Slopes slopesAt(const Fit& fit, double way) const;
    /// With fresh slopes in each round, until it gains no more.
    [[nodiscard]] Fit descend(Fit fit, int mostRounds) const;
    /// With slopes from nearby, which each trial corrects as Broyden does.
    [[nodiscard]] Fit follow(Fit fit, Slopes slopes, int trials) const;

private:
    [[nodiscard]] Vector stepFrom(const Fit& fit, const Slopes& slopes, double damping) const;

    Residuals residuals_;
    std::vector<Unknown> unknowns_;
};

} // namespace muster
