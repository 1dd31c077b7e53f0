// The Inspector's commands, which apply the same change to all selected entities. Each is one undo step. A
// command that fails is logged, and in edit mode it changes nothing.
//
// A `block` is what the Inspector shows under one heading: {"components", TYPE}, {"kind", TYPE}, or the empty
// path for the transform.
#pragma once

#include "authoring/inspector/field_source.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

inline constexpr std::array<std::string_view, 3> transform_fields{"position", "rotation", "scale"};

/// Computes an entity's new value from its current value.
using ValueChange = std::function<Result<Value>(const Value&)>;

class BulkEdit {
public:
    /// Edits the inspected entities or assets, or else the fields of `panel`.
    explicit BulkEdit(Workspace& workspace, std::shared_ptr<FieldSource> panel = nullptr)
        : workspace_(&workspace), entities_(workspace.inspected().entities()), panel_(std::move(panel)) {}

    BulkEdit(Workspace& workspace, const Entity& entity) : workspace_(&workspace), entities_{entity} {}

    /// Returns the value at `path` for the last entity, or for the asset that is shown.
    [[nodiscard]] Value shown_value(const FieldPath& path) const {
        return field_at(shown_fields(path), path);
    }

    void set(const FieldPath& path, const Value& value);
    void change(const FieldPath& path, const ValueChange& change);

    /// Like change(), but starts from the stored value, with no defaults filled in inside it. This leaves a
    /// container's other contents unchanged. If `change` returns its argument, nothing is set. `verb` starts
    /// the label of the undo step.
    void rewrite(std::string_view verb, const FieldPath& path, const ValueChange& change);

    /// Returns the type of the value at `path`, for the last selected entity or the asset that is shown.
    [[nodiscard]] FieldType type_of(const FieldPath& path) const;

    /// Returns the effective value at `path` for each selected entity or asset.
    [[nodiscard]] std::vector<Value> values_at(const FieldPath& path) const;

    /// See typed_number().
    void enter_number(const FieldPath& path, std::string_view text);

    /// Resets the value to its default or, in an instance, to the prefab's value.
    void reset(const FieldPath& path);

    /// Removes the KeptValue at `path`. Skips entities whose value at that path is in use.
    void drop_kept(const FieldPath& path);

    // List commands. They leave the stored form of the other items unchanged.
    void add_item(const FieldPath& list);
    void remove_item(const FieldPath& list, std::size_t index);
    void move_item(const FieldPath& list, std::size_t from, std::size_t to);

    /// Adds the component to the entities that do not have it. A Collider is fitted to each entity's mesh.
    void add_component(std::string_view type);
    void remove_component(std::string_view type);

    /// Moves the component to the position of `other`, which may be different in each entity.
    void move_component(std::string_view type, std::string_view other);

    /// Keeps values that belong to no attribute.
    void reset_block(const FieldPath& block);

    /// Returns the last selected entity's block as clipboard text, in the JSON format of scene files.
    [[nodiscard]] std::string copy_block(const FieldPath& block) const;

    [[nodiscard]] bool can_paste_values(const FieldPath& block, const std::string& text) const;
    void paste_values(const FieldPath& block, const std::string& text);

    /// Returns true if the text contains a component that at least one of the entities does not have.
    [[nodiscard]] bool can_paste_component(const std::string& text) const;
    void paste_component(const std::string& text);

    /// Parses copied text as a value for the field. Returns an absent value if it does not fit the field's
    /// type.
    [[nodiscard]] Value pasted_value(const FieldPath& path, const std::string& text) const;

private:
    using Command = std::function<Result<>(Edit&, const Entity&)>;

    [[nodiscard]] Entity last() const { return entities_.empty() ? Entity{} : entities_.back(); }

    /// Returns the fields that `path` is relative to.
    [[nodiscard]] Value shown_fields(const FieldPath& path) const;

    void for_each(std::string label, const Command& command);
    void change_list(std::string_view verb, const FieldPath& list,
                     const std::function<void(std::vector<Value>&)>& change);
    [[nodiscard]] Result<> drop(Edit& edit, const Entity& entity, const FieldPath& path) const;
    [[nodiscard]] std::vector<std::string> attributes_of(const FieldPath& block) const;

    Workspace* workspace_;
    std::vector<Entity> entities_;
    std::shared_ptr<FieldSource> panel_;
};

/// Merges all edits during its lifetime into one undo step. Destroy it before the selection or the world
/// changes.
class ValueGesture {
public:
    ValueGesture(Workspace& workspace, FieldPath path, const std::shared_ptr<FieldSource>& panel = nullptr);
    ValueGesture(const ValueGesture&) = delete;
    ValueGesture& operator=(const ValueGesture&) = delete;
    ~ValueGesture();

    /// Sets each entity's value to `change(start)`, where `start` is its value when the gesture began.
    void change_from_start(const std::function<Value(const Value&)>& change);

    /// Restores the starting values. This also works during play.
    void cancel();

private:
    Workspace* workspace_;
    FieldPath path_;
    std::vector<std::pair<Entity, Value>> starts_;
    std::shared_ptr<FieldSource> source_;  // Null if the path is in the entities.
    FieldSource::Values source_starts_;
};

}  // namespace tenon
