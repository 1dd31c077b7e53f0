// Records what a plugin's on_inspect lays out, as plain rows. on_inspect runs once to produce the rows, and
// once more for each use of a control.
#pragma once

#include "authoring/edits/field_type.hpp"

#include <tenon/inspector_layout.hpp>

namespace tenon {

class Registry;

struct LayoutRow {
    enum class Kind : std::uint8_t { attribute, heading, note, warning, button, field, choice };

    Kind kind = Kind::note;
    std::string text;  ///< The attribute's name, or the text to show.
    std::string key;   ///< Stable between runs, and unique among rows of the same kind.

    std::optional<std::vector<std::string>> choices;  ///< For a string that is picked from a list.

    FieldType type;  ///< For a field.
    Value value;     ///< A field's value, or the index of the chosen button.
    std::vector<InspectorLayout::Choice> buttons;
};

/// What the user has done with a row.
struct RowUse {
    LayoutRow::Kind kind = LayoutRow::Kind::button;
    std::string key;
    FieldPath within;  ///< For a field: the path of the part that changes.
    Value value;
};

// For a press of a row's button. `index` matters only for a row of several buttons.
[[nodiscard]] RowUse use_of_press(const LayoutRow& row, int index);
[[nodiscard]] std::string label_of_press(const LayoutRow& row, int index);

/// Records all rows but those of attributes, which are left to a subclass.
class LayoutRecorder : public InspectorLayout {
public:
    /// `use` may be null. References to entities are looked up in `scene`.
    LayoutRecorder(const Registry& registry, Scene scene, const RowUse* use)
        : registry_(&registry), scene_(scene), use_(use) {}

    [[nodiscard]] std::vector<LayoutRow> finish() { return std::move(rows_); }

    void heading(std::string_view text) override { add(LayoutRow::Kind::heading, text); }
    void note(std::string_view text) override { add(LayoutRow::Kind::note, text); }
    void warning(std::string_view text) override { add(LayoutRow::Kind::warning, text); }
    bool button(std::string_view label) override { return is_used(add(LayoutRow::Kind::button, label)); }
    bool choice(std::string_view label, std::span<const Choice> choices, int& chosen) override;

protected:
    ~LayoutRecorder() = default;

    LayoutRow& add(LayoutRow::Kind kind, std::string_view text);
    void warn_of_unlisted(const void* address, std::string_view name);
    void offer_choices(const std::vector<std::string>& choices) override;
    bool add_field(std::string_view label, const ValueType& type, void* object,
                   const AttributeHints& hints) override;

    std::vector<LayoutRow> rows_;

private:
    [[nodiscard]] bool is_used(const LayoutRow& row) const {
        return use_ != nullptr && row.kind == use_->kind && row.key == use_->key;
    }

    const Registry* registry_;
    Scene scene_;
    const RowUse* use_;
};

}  // namespace tenon
