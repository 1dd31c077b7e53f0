// State shared by all of the Inspector's controls. A control knows only its field path. It displays the value
// that it is given, and edits whatever is selected at the time.
#pragma once

#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/inspector/inspection.hpp"
#include "authoring/inspector/selected_instances.hpp"
#include "editor/context/editor_context.hpp"

namespace tenon::editor {

class Form {
public:
    /// With a `panel`, the form shows its fields in place of the selection.
    explicit Form(EditorContext& context, std::shared_ptr<FieldSource> panel = nullptr);

    [[nodiscard]] EditorContext& context() const { return *context_; }
    [[nodiscard]] Workspace& workspace() const { return context_->workspace(); }
    [[nodiscard]] const Inspection& inspection() const { return inspection_; }
    [[nodiscard]] SelectedInstances& instances() { return instances_; }

    /// Returns the schema as of the last refresh. It stays valid as long as the controls that were made from
    /// it.
    [[nodiscard]] const Schema& schema() const { return registry_->schema(); }
    [[nodiscard]] FieldType type_of(const FieldPath& path) const;

    /// Returns whether the path is in a field of a plugin's layout, which has no default to reset to.
    [[nodiscard]] bool is_in_layout(const FieldPath& path) const;

    /// Stores the type of a field in a plugin's custom layout, which may remove the field while its control
    /// still exists.
    void learn_type(const FieldPath& layout_field, FieldType type) {
        layout_types_[layout_field] = std::move(type);
    }

    /// The allowed strings for each path for which a plugin's layout gives a list of choices.
    std::map<FieldPath, std::vector<std::string>> choices;

    /// Whether the project's code has changed. If so, all controls must be deleted before the next refresh.
    [[nodiscard]] bool outdated() const { return registry_ != workspace().code().reloader().registry(); }
    void refresh();

    /// Returns an edit for committing typed text, or for one step of a gesture.
    [[nodiscard]] BulkEdit edit() const;

    /// Returns an edit for a click. Partly typed text is committed first.
    [[nodiscard]] BulkEdit command() const;

    /// A gesture also ends on EditorContext::finish_typing.
    void begin_gesture(const FieldPath& path);
    void end_gesture(bool accepted);

    /// Returns the gesture in progress, or null if there is none.
    [[nodiscard]] ValueGesture* gesture() { return gesture_ ? &*gesture_ : nullptr; }

    // The collapsed state of a block, struct or list. It is shared by all entities.
    [[nodiscard]] bool folded(const FieldPath& path) const;
    void toggle_fold(const FieldPath& path) const;

private:
    EditorContext* context_;
    std::shared_ptr<FieldSource> panel_;
    std::shared_ptr<const Registry> registry_;
    Inspection inspection_;
    std::map<FieldPath, FieldType> layout_types_;
    SelectedInstances instances_;
    std::optional<ValueGesture> gesture_;
    std::vector<Connection> connections_;
};

/// Returns a control's object name, such as "components.RigidBody.mass", or "position.1:label" with a `part`.
[[nodiscard]] QString control_name(const FieldPath& path, std::string_view part = {});

/// The text shown for a value that differs among the selected entities.
inline constexpr const char* mixed_text = "—";

}  // namespace tenon::editor
