#include "core/optimise/least_squares.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

using Vector = LeastSquares::Vector;

constexpr double longestMove = 10;

double productOf(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

double LeastSquares::Fit::cost() const {
    return productOf(residuals, residuals);
}

LeastSquares::Fit LeastSquares::at(Vector point) const {
    Vector residuals = residuals_(point);
    return {std::move(point), std::move(residuals)};
}

LeastSquares::Slopes LeastSquares::slopesAt(const Fit& fit, double way) const {
    Slopes slopes;
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
        const auto [least, most, step] = unknowns_[i];
        Vector point = fit.point;
        const double wanted = point[i] + way * step;
        const double move = wanted < least || wanted > most ? -way * step : way * step;
        point[i] += move;
        Vector& slope = slopes.emplace_back(residuals_(point));
        std::ranges::transform(
            slope, fit.residuals, slope.begin(),
            [move](double after, double before) { return (after - before) / move; });
    }
    return slopes;
}

/// The point that the slopes lead to. An unknown that is pressed against a bound stays there.
Vector LeastSquares::stepFrom(const Fit& fit, const Slopes& slopes, double damping) const {
    std::vector<std::size_t> free;
    for (std::size_t i = 0; i < unknowns_.size(); ++i) {
        const double rise = productOf(slopes[i], fit.residuals);
        if (!(fit.point[i] <= unknowns_[i].least && rise > 0) &&
            !(fit.point[i] >= unknowns_[i].most && rise < 0)) {
            free.push_back(i);
        }
    }
    // In units of each unknown's step, so that the damping treats all alike.
    const auto size = static_cast<Eigen::Index>(free.size());
    Eigen::MatrixXd normal(size, size);
    Eigen::VectorXd move(size);
    for (Eigen::Index row = 0; row < size; ++row) {
        const double step = unknowns_[free[row]].step;
        move(row) = -step * productOf(slopes[free[row]], fit.residuals);
        for (Eigen::Index column = 0; column < size; ++column) {
            normal(row, column) = step * unknowns_[free[column]].step *
                                      productOf(slopes[free[row]], slopes[free[column]]) +
                                  (row == column ? damping : 0);
        }
    }
    Vector point = fit.point;
    if (free.empty()) {
        return point;
    }
    move = normal.ldlt().solve(move).eval();
    move *= longestMove / std::max(longestMove, move.cwiseAbs().maxCoeff());
    for (Eigen::Index row = 0; row < size; ++row) {
        const auto [least, most, step] = unknowns_[free[row]];
        point[free[row]] = std::clamp(point[free[row]] + step * move(row), least, most);
    }
    return point;
}

LeastSquares::Fit LeastSquares::descend(Fit fit, int mostRounds) const {
    constexpr int triesInARound = 4, mostIdleRounds = 2;
    constexpr double leastGain = 0.02, nothing = 1e-4, leastDamping = 1e-6;
    double damping = 1e-3 * fit.cost();
    for (int round = 0, idle = 0;
         round < mostRounds && idle < mostIdleRounds && fit.cost() > nothing; ++round) {
        const Slopes slopes = slopesAt(fit, round % 2 == 0 ? 1 : -1);
        const double before = fit.cost();
        for (int each = 0; each < triesInARound && fit.cost() == before; ++each) {
            Fit next = at(stepFrom(fit, slopes, std::max(damping, leastDamping)));
            damping *= next.cost() < before ? 0.2 : 6;
            if (next.cost() < before) {
                fit = std::move(next);
            }
        }
        damping = std::min(damping, 0.05 * fit.cost());
        idle = fit.cost() > (1 - leastGain) * before ? idle + 1 : 0;
    }
    return fit;
}

LeastSquares::Fit LeastSquares::follow(Fit fit, Slopes slopes, int trials) const {
    constexpr double leastMove = 0.01;
    double damping = 1e-6;
    for (int trial = 0; trial < trials; ++trial) {
        Vector move = stepFrom(fit, slopes, damping);
        Fit next = at(move);
        double size = 0;
        for (std::size_t i = 0; i < move.size(); ++i) {
            move[i] -= fit.point[i];
            size += std::pow(move[i] / unknowns_[i].step, 2);
        }
        if (size < leastMove) {
            break;
        }
        for (std::size_t residual = 0; residual < fit.residuals.size(); ++residual) {
            double surprise = next.residuals[residual] - fit.residuals[residual];
            for (std::size_t i = 0; i < move.size(); ++i) {
                surprise -= slopes[i][residual] * move[i];
            }
            for (std::size_t i = 0; i < move.size(); ++i) {
                slopes[i][residual] += surprise * move[i] / std::pow(unknowns_[i].step, 2) / size;
            }
        }
        const bool gains = next.cost() < fit.cost();
        damping = gains ? damping / 4 : std::max(4 * damping, 0.1 * fit.cost() / size);
        if (gains) {
            fit = std::move(next);
        }
    }
    return fit;
}

} // namespace muster
