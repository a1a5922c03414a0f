#include "core/verification/findings_json.h"

#include "core/io/json_number.h"

namespace muster {

QByteArray formatFindingsJson(const Findings& findings) {
    OrderedJson list = OrderedJson::array();
    for (const Finding& finding : findings) {
        list.push_back({{"name", finding.name.toStdString()},
                        {"expected", finding.expected.toStdString()},
                        {"measured", jsonNumber(finding.measured, 6)},
                        {"passed", finding.passed}});
    }
    return QByteArray::fromStdString(list.dump(2) + '\n');
}

} // namespace muster
