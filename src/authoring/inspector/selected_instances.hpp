// The prefab overrides of the selected entities, which the Inspector highlights. They are computed on first
// use after a change, and then cached.
#pragma once

#include "authoring/inspector/override_commands.hpp"

#include <set>

namespace tenon {

/// The information about an instance's prefab that the Inspector's heading shows.
struct InstanceSummary {
    EntityKey root;
    bool is_root_selected = false;

    AssetRef prefab;   ///< Empty for a plain entity that has orphaned overrides left from an unpack.
    std::string path;  ///< The file's current path. Empty if the file is missing.
    std::string title;
    bool is_variant = false;
    std::string problem;  ///< Why the prefab's file cannot be used.

    std::size_t overrides = 0;  ///< Does not count the root's placement.

    /// The roots of all selected instances. With several, `title` is empty unless they have the same prefab.
    std::vector<EntityKey> roots{root};
};

class SelectedInstances {
public:
    explicit SelectedInstances(Workspace& workspace);
    SelectedInstances(const SelectedInstances&) = delete;
    SelectedInstances& operator=(const SelectedInstances&) = delete;
    ~SelectedInstances() = default;

    /// Describes the innermost instance if all selected entities share it, otherwise the outermost. If they
    /// are in several instances, it describes those together. Empty if an entity is in no instance.
    [[nodiscard]] const std::optional<InstanceSummary>& summary() { return state().summary; }

    /// Returns true if a selected entity overrides the value or block at `path`, or a value inside it.
    [[nodiscard]] bool overrides(const FieldPath& path);
    [[nodiscard]] bool adds(const std::string& component) { return state().added.contains(component); }
    [[nodiscard]] const std::set<std::string>& removed_components() { return state().removed; }

    /// Returns the overrides inside a value or block (see bulk_edit.hpp), or of the list or vector that
    /// contains it.
    [[nodiscard]] std::vector<ChosenOverrides> at(const FieldPath& path);
    [[nodiscard]] std::vector<ChosenOverrides> removals_of(const std::string& component);

private:
    struct State {
        std::vector<ChosenOverrides> instances;  // Holds only the overrides of selected entities.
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
