// Custom Inspector layouts, which a plugin builds in Plugin::on_inspect.
//
//     void on_inspect(tenon::InspectorLayout& layout) override {
//         float diameter = 2 * radius;
//         if (layout.field("Diameter", diameter)) {
//             radius = diameter / 2;
//         }
//         layout.attribute(hollow);
//         if (hollow) {
//             layout.attribute(thickness);
//         }
//     }
//
// on_inspect runs whenever the section may need redrawing, and must not change anything then. When the user
// edits a field or presses a button, on_inspect runs once more for each selected entity, and that field() or
// button() call returns true. All changes that it makes then are one undo step.
#pragma once

#include <tenon/detail/value_type.hpp>

#include <span>
#include <string_view>

namespace tenon {

/// Builds a plugin's section of the Inspector. Each call adds a row.
class InspectorLayout {
public:
    /// One button of choice().
    struct Choice {
        std::string label;
        std::string icon{};  ///< A Font Awesome name. If it is set, the label is only a tooltip.
        AssetRef asset{};    ///< If it is set, the button shows the asset's thumbnail.
    };

    /// Adds the default row of an attribute. Pass the member itself.
    template <class T>
    void attribute(const T& member) {
        add_attribute(&member, {});
    }

    /// Adds the row of a string attribute whose value is picked from a list.
    void attribute(const std::string& member, const std::vector<std::string>& choices) {
        add_attribute(&member, {});
        offer_choices(choices);
    }

    /// Adds the default row of an attribute that a hand-written `serialize()` names.
    void attribute_named(std::string_view name) { add_attribute(nullptr, name); }

    /// Adds the default rows of all attributes that have no row yet, with their headings and conditions.
    virtual void other_attributes() = 0;

    virtual void heading(std::string_view text) = 0;
    virtual void note(std::string_view text) = 0;
    virtual void warning(std::string_view text) = 0;

    /// Adds a button. Returns true if the user has pressed it.
    [[nodiscard]] virtual bool button(std::string_view label) = 0;

    /// Adds buttons side by side, of which the one with the index `chosen` is highlighted. Returns true if
    /// the user has pressed one, and then sets `chosen`. Pass -1 for plain buttons. `label` may be empty.
    virtual bool choice(std::string_view label, std::span<const Choice> choices, int& chosen) = 0;

    /// Adds a control for a value of any attribute type. Returns true if the user has changed the value.
    template <class T>
    bool field(std::string_view label, T& value, const AttributeHints& hints = {}) {
        return add_field(label, value_type<T>(), &value, hints);
    }

    /// Adds a control for a string that is picked from a list. Returns true if the user has changed it.
    bool pick(std::string_view label, std::string& value, const std::vector<std::string>& choices,
              const AttributeHints& hints = {}) {
        const bool is_changed = field(label, value, hints);
        offer_choices(choices);
        return is_changed;
    }

protected:
    ~InspectorLayout() = default;

    virtual void add_attribute(const void* address, std::string_view name) = 0;
    virtual void offer_choices(const std::vector<std::string>& choices) = 0;
    virtual bool add_field(std::string_view label, const ValueType& type, void* value,
                           const AttributeHints& hints) = 0;
};

}  // namespace tenon
