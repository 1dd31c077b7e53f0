// Lays out a block of the Inspector from Plugin::on_inspect, a row for each call.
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
// on_inspect runs whenever the block may need redrawing, and then must change nothing. When the user edits a
// field or presses a button it runs once more for each selected entity, and that one call returns true. All
// that it writes then is one undo step.
#pragma once

#include <tenon/detail/value_type.hpp>

#include <string_view>

namespace tenon {

class InspectorLayout {
public:
    /// The usual row of an attribute. Pass the member itself.
    template <class T>
    void attribute(const T& member) {
        add_attribute(&member, {});
    }

    /// As attribute(), for text that is picked from a list.
    void attribute(const std::string& member, const std::vector<std::string>& choices) {
        add_attribute(&member, {});
        offer_choices(choices);
    }

    /// As attribute(), for one that a hand-written serialize() names.
    void attribute_named(std::string_view name) { add_attribute(nullptr, name); }

    /// The rows of all attributes that have none yet.
    virtual void other_attributes() = 0;

    virtual void heading(std::string_view text) = 0;
    virtual void note(std::string_view text) = 0;
    virtual void warning(std::string_view text) = 0;

    /// True when it was pressed.
    [[nodiscard]] virtual bool button(std::string_view label) = 0;

    /// The control for a value of any attribute type. True when the user has changed it.
    template <class T>
    bool field(std::string_view label, T& value, const AttributeHints& hints = {}) {
        return add_field(label, value_type<T>(), &value, hints);
    }

protected:
    ~InspectorLayout() = default;

    virtual void add_attribute(const void* address, std::string_view name) = 0;
    virtual void offer_choices(const std::vector<std::string>& choices) = 0;
    virtual bool add_field(std::string_view label, const ValueType& type, void* value,
                           const AttributeHints& hints) = 0;
};

}  // namespace tenon
