#pragma once

#include "core/physics/scenery.h"
#include "core/traffic/shell.h"

namespace muster {

/// One point at which a shell is pressed. Its force is its stiffness times the depth that is left
/// once the particles have yielded.
struct ShellContact {
    /// A particle that gives way to it.
    struct Part {
        Shell* shell = nullptr;
        std::size_t particle = 0;
        /// How much depth the particle's whole track would take away.
        double relief = 0;
    };

    Vec2 point;
    /// The way that it pushes the first of the two parties.
    Vec2 normal;
    double depth = 0;
    double stiffness = 0;
    std::array<Part, 3> parts{};

    [[nodiscard]] double force() const { return stiffness * std::max(0.0, depth); }
};

struct ShelledBody {
    const RigidBody& body;
    Shell& shell;
};

/// Each appends the contacts, and tells whether anything is within `contactMargin`.
bool findContacts(ShelledBody first, ShelledBody second, std::vector<ShellContact>& contacts);
bool findWallContacts(ShelledBody vehicle, const Scenery::Nearby& scenery,
                      std::vector<ShellContact>& contacts);
bool findPoleContacts(ShelledBody vehicle, const Disc& pole, std::vector<ShellContact>& contacts);

} // namespace muster
