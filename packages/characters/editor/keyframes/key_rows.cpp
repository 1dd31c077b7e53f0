#include "keyframes/key_rows.hpp"

#include "keyframes/keyed_attributes.hpp"

#include <algorithm>
#include <cstring>
#include <ranges>

namespace tenon::characters {
namespace {

/// Shows the numbers with the control of `T`, which consists of floats.
template <class T>
bool numbers_row(InspectorLayout& layout, std::vector<float>& numbers) {
    constexpr std::size_t bytes = sizeof(T);
    std::array<float, bytes / sizeof(float)> parts{};
    for (auto [part, number] : std::views::zip(parts, numbers)) {
        part = number;
    }
    auto value = std::bit_cast<T>(parts);
    if (!layout.field("Value", value)) {
        return false;
    }
    parts = std::bit_cast<decltype(parts)>(value);
    numbers = std::vector<float>(parts.begin(), parts.end());
    return true;
}

bool value_rows(InspectorLayout& layout, KeyedValue& keyed, const ValueType& type) {
    switch (type.kind) {
    case ValueKind::boolean:
        if (bool flag = !keyed.value.empty() && keyed.value.front() != 0; layout.field("Value", flag)) {
            keyed.value = {flag ? 1.0F : 0.0F};
            return true;
        }
        return false;
    case ValueKind::color:
        return numbers_row<Color>(layout, keyed.value);
    case ValueKind::quat:
        return numbers_row<Quat>(layout, keyed.value);
    case ValueKind::enumeration:
        return layout.pick("Value", keyed.text,
                           {std::from_range, std::views::transform(type.enumerators(), &Enumerator::name)});
    case ValueKind::string:
    case ValueKind::entity:
        return layout.field("Value", keyed.text);
    case ValueKind::asset:
        return layout.field("Value", keyed.asset);
    default:
        break;
    }
    switch (ValuePlace{&type}.count()) {
    case 1:
        return numbers_row<float>(layout, keyed.value);
    case 2:
        return numbers_row<Vec2>(layout, keyed.value);
    case 3:
        return numbers_row<Vec3>(layout, keyed.value);
    case 4:
        return numbers_row<Vec4>(layout, keyed.value);
    default:
        layout.note("Change the attribute in the Inspector, and press Set Key.");
        return false;
    }
}

}  // namespace

bool lay_out_key_rows(InspectorLayout& layout, AttributeKey& key, const ValueType* type) {
    layout.heading("Key");
    bool is_changed = layout.field("Key Time", key.time, {.minimum = 0});
    if (type != nullptr) {
        is_changed = value_rows(layout, key, *type) || is_changed;
        is_changed = (interpolates(*type) && layout.field("Interpolation", key.interpolation)) || is_changed;
    }
    return is_changed;
}

}  // namespace tenon::characters
