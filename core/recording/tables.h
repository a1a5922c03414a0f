#pragma once

#include "core/run_state.h"

#include <map>
#include <string_view>

namespace muster {

/// Names a table of a recording, and says what its rows are.
template <class Row>
struct TableKey {
    std::string_view name;
};

/// Lists of rows, by name.
class Tables {
public:
    using Sizes = std::map<std::string_view, std::size_t>;

    template <class Row>
    std::vector<Row>& operator[](TableKey<Row> key) {
        Boxed<AnyList>& list = lists_[key.name];
        if (!list) {
            list = std::make_unique<List<Row>>();
        }
        return static_cast<List<Row>&>(*list).rows;
    }
    /// It is empty if there is no such table.
    template <class Row>
    [[nodiscard]] const std::vector<Row>& of(TableKey<Row> key) const {
        static const std::vector<Row> none;
        const auto found = lists_.find(key.name);
        return found != lists_.end() ? static_cast<const List<Row>&>(*found->second).rows : none;
    }

    void append(const Tables& more);
    [[nodiscard]] Sizes sizes() const;
    /// As they were when they had these sizes.
    [[nodiscard]] Tables first(const Sizes& sizes) const;

private:
    struct AnyList {
        virtual ~AnyList() = default;
        [[nodiscard]] virtual std::size_t size() const = 0;
        [[nodiscard]] virtual std::unique_ptr<AnyList> first(std::size_t count) const = 0;
        virtual void append(const AnyList& more) = 0;

        [[nodiscard]] std::unique_ptr<AnyList> clone() const { return first(size()); }
    };

    template <class Row>
    struct List final : AnyList {
        std::vector<Row> rows;

        [[nodiscard]] std::size_t size() const override { return rows.size(); }
        [[nodiscard]] std::unique_ptr<AnyList> first(std::size_t count) const override {
            auto some = std::make_unique<List>();
            some->rows.assign(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(count));
            return some;
        }
        void append(const AnyList& more) override {
            const std::vector<Row>& added = static_cast<const List&>(more).rows;
            rows.insert(rows.end(), added.begin(), added.end());
        }
    };

    std::map<std::string_view, Boxed<AnyList>> lists_;
};

} // namespace muster
