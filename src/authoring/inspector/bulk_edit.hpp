// The Inspector's commands, which change all the selected entities alike. Each is one undo step. One that is
// refused is logged, and in edit mode changes nothing.
//
// A `block` is what the Inspector shows under one heading: {"components", TYPE}, {"kind", TYPE}, or the empty
// path for the transform.
#pragma once

#include "authoring/edits/field_type.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

inline constexpr std::array<std::string_view, 3> transform_fields{"position", "rotation", "scale"};

/// Makes an entity's new value from its own present one.
using ValueChange = std::function<Result<Value>(const Value&)>;

/// Of the entity chosen last, or of the asset that is shown.
[[nodiscard]] Value shown_value(Workspace& workspace, const FieldPath& path);

class BulkEdit {
public:
    explicit BulkEdit(Workspace& workspace)
        : workspace_(&workspace), entities_(workspace.selection().entities()) {}

    void set(const FieldPath& path, const Value& value);
    void change(const FieldPath& path, const ValueChange& change);

    /// As change(), from the value as it is written, with no defaults filled in within it. That keeps a
    /// container's other contents as they are. Where `change` returns its argument, nothing is set. `verb`
    /// begins the name of the undo step.
    void rewrite(std::string_view verb, const FieldPath& path, const ValueChange& change);

    /// The type of the value at that path, for the entity chosen last or the asset that is shown.
    [[nodiscard]] FieldType type_of(const FieldPath& path) const;

    /// The effective value at that path, of each selected entity or asset.
    [[nodiscard]] std::vector<Value> values_at(const FieldPath& path) const;

    /// See typed_number().
    void enter_number(const FieldPath& path, std::string_view text);

    /// To the default, or in an instance to the prefab's value.
    void reset(const FieldPath& path);

    /// Drops the KeptValue at that path. An entity whose value there is in use keeps it.
    void drop_kept(const FieldPath& path);

    // Lists. The other items stay as they were written.
    void add_item(const FieldPath& list);
    void remove_item(const FieldPath& list, std::size_t index);
    void move_item(const FieldPath& list, std::size_t from, std::size_t to);

    /// To those that lack it.
    void add_component(std::string_view type);
    void remove_component(std::string_view type);

    /// To the place that `other` has, which differs from entity to entity.
    void move_component(std::string_view type, std::string_view other);

    /// Values that nothing claims stay.
    void reset_block(const FieldPath& block);

    /// The block of the entity chosen last, as text for the clipboard: JSON, as in a file.
    [[nodiscard]] std::string copy_block(const FieldPath& block) const;

    [[nodiscard]] bool can_paste_values(const FieldPath& block, const std::string& text) const;
    void paste_values(const FieldPath& block, const std::string& text);

    /// Whether the text holds a component that one of the entities lacks.
    [[nodiscard]] bool can_paste_component(const std::string& text) const;
    void paste_component(const std::string& text);

    /// The value that copied text gives for that field; absent if it gives none that fits.
    [[nodiscard]] Value pasted_value(const FieldPath& path, const std::string& text) const;

private:
    using Command = std::function<Result<>(Edit&, const Entity&)>;

    void for_each(std::string label, const Command& command);
    void change_list(std::string_view verb, const FieldPath& list,
                     const std::function<void(std::vector<Value>&)>& change);
    void add_where_missing(std::string_view verb, std::string_view type, const Value& values);
    [[nodiscard]] Result<> drop(Edit& edit, const Entity& entity, const FieldPath& path) const;
    [[nodiscard]] std::vector<std::string> attributes_of(const FieldPath& block) const;

    Workspace* workspace_;
    std::vector<Entity> entities_;
};

/// While it lives, all edits are one undo step. It must end before the selection or the world changes.
class ValueGesture {
public:
    ValueGesture(Workspace& workspace, FieldPath path);
    ValueGesture(const ValueGesture&) = delete;
    ValueGesture& operator=(const ValueGesture&) = delete;
    ~ValueGesture();

    /// Gives each entity what `change` makes of the value with which it began.
    void change_from_start(const std::function<Value(const Value&)>& change);

    /// Puts those values back, during play too.
    void cancel();

private:
    Workspace* workspace_;
    FieldPath path_;
    std::vector<std::pair<Entity, Value>> starts_;
    std::map<std::string, Value> asset_starts_;  // By the assets' paths.
};

}  // namespace tenon
