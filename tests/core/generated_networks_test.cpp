#include "core/import/map_import.h"
#include "core/parallel.h"
#include "tests/support/checks.h"
#include "tests/support/networks.h"
#include "tests/support/scenes.h"

#include <QDirIterator>

using namespace muster;

namespace {

/// Of a quarter of an hour of mixed traffic and pedestrians on each, a line for each fault.
QString faultsOn(std::size_t count,
                 const std::function<std::pair<QString, Scenario>(std::size_t)>& networkAt) {
    std::vector<QString> faults(count);
    inParallel(count, 0, {}, [&](std::size_t index, const Task& /*task*/) {
        const auto [name, network] = networkAt(index);
        const int seed = network.settings.seed;
        const QString fault = networks::firstFault(
            networks::withPedestrians(networks::withFlows(network, seed), seed));
        faults[index] = fault.isEmpty() ? fault : name + ": " + fault + '\n';
    });
    return QStringList(faults.begin(), faults.end()).join(QString());
}

} // namespace

class GeneratedNetworksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void carefulTrafficClearsWithNoImpact() {
        const int seeds = qEnvironmentVariableIsSet("MUSTER_SEEDS")
                              ? qEnvironmentVariableIntValue("MUSTER_SEEDS")
                              : 20;
        const QString faults = faultsOn(static_cast<std::size_t>(seeds), [](std::size_t index) {
            Scenario network = networks::generated(static_cast<int>(index));
            network.settings.seed = static_cast<int>(index);
            return std::pair(QString("seed %1").arg(index), network);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    /// MUSTER_MAPS names another folder of them.
    void andOnRealMapsToo() {
        const QString folder =
            qEnvironmentVariable("MUSTER_MAPS", scenes::outsidePlan("../opendrive"));
        if (folder.isEmpty()) {
            QSKIP("The real maps are not beside the checkout, in ../shared/data/opendrive.");
        }
        std::vector<QString> paths;
        for (QDirIterator files(folder, {"*.osm", "*.xodr"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            paths.push_back(files.next());
        }
        QVERIFY(!paths.empty());
        const QString faults = faultsOn(paths.size(), [&](std::size_t index) {
            return std::pair(paths[index], ImportedMap::of(paths[index], std::nullopt).scenario);
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }
};

QTEST_GUILESS_MAIN(GeneratedNetworksTest)
#include "generated_networks_test.moc"
