// What the selected entities override in their prefabs, for the Inspector to mark. It is worked out when
// first asked for after a change, so asking again costs a look-up.
#pragma once

#include "authoring/inspector/override_commands.hpp"

#include <set>

namespace tenon {

/// The prefab of an instance, as a heading tells of it.
struct InstanceSummary {
    EntityKey root;
    bool is_root_selected = false;

    AssetRef prefab;   ///< Empty for a plain entity on which an unpack left orphans.
    std::string path;  ///< That the file has now; empty if it is missing.
    std::string title;
    bool is_variant = false;
    std::string problem;  ///< Why its file is not in use.

    std::size_t overrides = 0;  ///< Less the root's placement.
};

class SelectedInstances {
public:
    explicit SelectedInstances(Workspace& workspace);
    SelectedInstances(const SelectedInstances&) = delete;
    SelectedInstances& operator=(const SelectedInstances&) = delete;
    ~SelectedInstances() = default;

    /// Of the innermost instance that all the selected entities share, or else the outermost. Empty if there
    /// is none.
    [[nodiscard]] const std::optional<InstanceSummary>& summary() { return state().summary; }

    /// Whether one of them overrides that value, or one within that value or block.
    [[nodiscard]] bool overrides(const FieldPath& path);
    [[nodiscard]] bool adds(const std::string& component) { return state().added.contains(component); }
    [[nodiscard]] const std::set<std::string>& removed_components() { return state().removed; }

    /// The overrides within a value or block (see bulk_edit.hpp), or of the list or vector that it lies in.
    [[nodiscard]] std::vector<ChosenOverrides> at(const FieldPath& path);
    [[nodiscard]] std::vector<ChosenOverrides> removals_of(const std::string& component);

private:
    struct State {
        std::vector<ChosenOverrides> instances;  // with the overrides of selected entities alone
        std::optional<InstanceSummary> summary;
        std::set<FieldPath> values;
        std::set<std::string> added;
        std::set<std::string> removed;

        void index(const Override& item);
    };

    [[nodiscard]] const State& state();
    [[nodiscard]] State survey() const;
    [[nodiscard]] std::vector<ChosenOverrides> matching(const std::function<bool(const Override&)>& wanted);

    Workspace* workspace_;
    std::optional<State> state_;
    std::vector<Connection> connections_;
};

}  // namespace tenon
