#pragma once

#include "core/routing/route.h"
#include "core/routing/smoke_field.h"
#include "core/run_state.h"

namespace muster::routing {

/// The network of a scenario as it starts. The site must have every door open.
std::shared_ptr<const Network> networkOf(const Site& site, const Scenario& scenario,
                                         const Task& task);

/// The ground of one run as it is at one moment, and the trees of routes over it.
class Terrain {
public:
    /// The site must have every door open, and the network be `networkOf` it.
    Terrain(std::shared_ptr<const Scenario> scenario, Site site,
            std::shared_ptr<const Network> network);

    /// As the interventions so far have left it.
    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    /// A change of doors or signs may move it.
    [[nodiscard]] const Site& site() const { return *site_; }
    [[nodiscard]] const NavMesh& mesh() const { return network_->mesh(); }
    [[nodiscard]] const SmokeField& smoke() const { return smoke_; }
    /// Of `Site::lines`, ascending: those that are shut now.
    [[nodiscard]] const std::vector<std::uint32_t>& shutLines() const { return shut_; }
    [[nodiscard]] bool hasBodies() const { return !bodies_.empty(); }
    [[nodiscard]] std::shared_ptr<const RouteTree> tree(const RouteTree::Key& key) const;

    /// Puts the doors as their events have them. False if none has changed.
    bool setDoors(double time);
    void setSmoke(double time) { smoke_.setTime(smokeTime_ = time); }
    void placeSigns();
    /// The rest follows only when it is told to.
    Element& edit(std::size_t element) { return scenario_.edit().elements[element]; }
    /// Takes a scenario whose doors and smoke have been the same so far.
    void resumeIn(std::shared_ptr<const Scenario> scenario);
    /// Forgets the trees that none of the routes follows. Returns the bytes that it may share with
    /// no
    /// other run.
    std::size_t pack(std::span<const Route> routes);

    /// These three make a new mesh. Routes over the old one stay valid, but know nothing of it.
    void addSmoke(const Element& smokeArea);
    /// The outlines of the loose bodies that lie still.
    void setBodies(const std::vector<Points>& outlines);
    /// After an opening's events have changed. False if the mesh still holds.
    bool partLeavesOf(std::uint32_t element);

private:
    void remesh();

    CopyOnWrite<Scenario> scenario_;
    CopyOnWrite<Site> site_;
    std::shared_ptr<const Network> network_;
    std::vector<Element> smokeAreas_;
    std::vector<CostArea> bodies_;
    SmokeField smoke_;
    double smokeTime_ = 0;
    std::vector<std::uint32_t> shut_;
    bool hasNewSite_ = false, hasNewMesh_ = false;
    mutable std::map<RouteTree::Key, std::shared_ptr<const RouteTree>> trees_;
};

} // namespace muster::routing
