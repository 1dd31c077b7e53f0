#include "document/codec.hpp"

#include "base/assert.hpp"
#include "base/id.hpp"
#include "document/shape.hpp"

#include <algorithm>
#include <array>

namespace tenon {
namespace {

constexpr std::array<std::string_view, 7> primitive_names{"",         "cube", "sphere", "plane",
                                                          "cylinder", "cone", "capsule"};

}  // namespace

Value encode_floats(std::span<const float> numbers) {
    std::array<Value, 4> storage;
    TENON_ASSERT(numbers.size() <= storage.size());
    const std::span items = std::span{storage}.first(numbers.size());
    std::ranges::transform(numbers, items.begin(), [](float number) { return Value::number(number); });
    return std::ranges::contains(items, absent_value) ? Value{} : Value::array(items);
}

Value encode(const Vec3& vector) {
    return encode_floats(std::array{vector.x, vector.y, vector.z});
}

Value encode(const Quat& rotation) {
    return encode_floats(std::array{rotation.x, rotation.y, rotation.z, rotation.w});
}

Value encode(const Color& color) {
    return encode_floats(std::array{color.r, color.g, color.b, color.a});
}

Value encode(const AssetRef& asset) {
    if (!asset) {
        return Value::null();
    }
    return make_object({{"$asset", Value::string(asset.path)},
                        {"id", asset.id ? Value::string(spell_id(*asset.id)) : Value{}}});
}

Value encode(const MeshRef& mesh) {
    return mesh.primitive == Primitive::none ? encode(mesh.model) : Value::string(name_of(mesh.primitive));
}

Value encode_entity_ref(std::string_view chain) {
    Member member{.key = Value::string("$entity"), .value = Value::string(chain)};
    return Value::object({&member, 1});
}

bool decode_floats(const Value& value, std::span<float> numbers) {
    std::array<float, 4> decoded{};
    TENON_ASSERT(numbers.size() <= decoded.size());
    const std::span<const Value> items = value.items();
    if (items.size() != numbers.size()) {
        return false;
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::optional<float> number = items[i].as_float();
        if (!number) {
            return false;
        }
        decoded[i] = *number;
    }
    std::copy_n(decoded.begin(), numbers.size(), numbers.begin());
    return true;
}

std::optional<Vec3> decode_vec3(const Value& value) {
    const std::span<const Value> items = value.items();
    if (items.size() != 3) {
        return std::nullopt;
    }
    const std::optional<float> x = items[0].as_float();
    const std::optional<float> y = items[1].as_float();
    const std::optional<float> z = items[2].as_float();
    return x && y && z ? std::optional{Vec3{*x, *y, *z}} : std::nullopt;
}

std::optional<Color> decode_color(const Value& value) {
    std::array<float, 4> rgba{0, 0, 0, 1};
    if (!decode_floats(value, rgba) && !decode_floats(value, std::span{rgba}.first(3))) {
        return std::nullopt;
    }
    return Color{.r = rgba[0], .g = rgba[1], .b = rgba[2], .a = rgba[3]};
}

std::optional<Quat> decode_quat(const Value& value) {
    if (std::array<float, 4> numbers{}; decode_floats(value, numbers)) {
        return Quat{numbers[3], numbers[0], numbers[1], numbers[2]};
    }
    return decode_vec3(value).transform(from_euler_angles);
}

std::optional<AssetRef> decode_asset(const Value& value) {
    if (value.is_null()) {
        return AssetRef{};
    }
    const Value& path = value["$asset"];
    if (!path.is_string()) {
        return std::nullopt;
    }
    return AssetRef{.path = std::string{path.text()}, .id = parse_id(value["id"].text())};
}

std::optional<ShaderValue> decode_shader_value(const Value& value) {
    if (const std::optional<bool> flag = value.as_bool()) {
        return *flag;
    }
    if (const std::optional<float> number = decode_real<float>(value)) {
        return *number;
    }
    if (!value.is_array()) {
        return decode_asset(value);
    }
    const std::size_t count = value.items().size();
    Vec4 numbers{0};
    if (count < 2 || count > 4 || !decode_floats(value, {&numbers.x, count})) {
        return std::nullopt;
    }
    return count == 2 ? ShaderValue{Vec2{numbers}} : count == 3 ? ShaderValue{Vec3{numbers}} : numbers;
}

Value encode_shader_value(const ShaderValue& value) {
    switch (value.type) {
    case ShaderValue::Type::flag:
        return Value::boolean(value.numbers.x != 0);
    case ShaderValue::Type::number:
        return encode_real(value.numbers.x);
    case ShaderValue::Type::texture:
        return encode(value.texture);
    default:
        return encode_floats({&value.numbers.x, std::to_underlying(value.type)});
    }
}

std::optional<MeshRef> decode_mesh(const Value& value) {
    if (!value.is_string()) {
        return decode_asset(value).transform(
            [](AssetRef model) { return MeshRef{.model = std::move(model)}; });
    }
    const auto* found = std::ranges::find(primitive_names, value.text());
    if (found == primitive_names.end()) {
        return std::nullopt;
    }
    return MeshRef{.primitive = static_cast<Primitive>(found - primitive_names.begin())};
}

std::optional<Id> decode_entity_ref(const Value& value) {
    return parse_id(value["$entity"].text());
}

Pose decode_pose(const Value& fields) {
    return decode_pose(fields["position"], fields["rotation"], fields["scale"], {});
}

Pose decode_pose(const Value& position, const Value& rotation, const Value& scale, const Pose& otherwise) {
    return {
        .position = position ? decode_vec3(position).value_or(Vec3{0}) : otherwise.position,
        .angles = rotation ? decode_vec3(rotation).value_or(Vec3{0}) : otherwise.angles,
        .scale = scale ? decode_vec3(scale).value_or(Vec3{1}) : otherwise.scale,
    };
}

std::string_view name_of(Primitive primitive) {
    return primitive_names.at(std::to_underlying(primitive));
}

std::string encode_map_key(std::string_view key) {
    return std::string{key.starts_with('$') ? "$" : ""}.append(key);
}

std::optional<std::string_view> decode_map_key(std::string_view saved) {
    if (!saved.starts_with('$')) {
        return saved;
    }
    return saved.starts_with("$$") ? std::optional{saved.substr(1)} : std::nullopt;
}

const Value& removal_mark() {
    static const Value mark = make_object({{"$removed", Value::boolean(true)}});
    return mark;
}

bool is_removal_mark(const Value& value) {
    return value.has_references() && value == removal_mark();
}

bool is_reference(const Value& value) {
    if (!value.is_object() || !value.has_references()) {
        return false;
    }
    const std::string_view first = value.members().front().name();
    return first.starts_with('$') && !first.starts_with("$$") && first != alternative_key;
}

bool combines(const Value& base, const Value& over) {
    return is_struct(base) && is_struct(over) &&
           (!over[alternative_key] || over[alternative_key] == base[alternative_key]);
}

bool comparable_by_key(const Value& a, const Value& b) {
    return (!a || is_struct(a)) && (!b || is_struct(b)) && a[alternative_key] == b[alternative_key];
}

bool holds_no_values(const Value& value) {
    return value.is_object() && value.members().size() == (value[alternative_key] ? 1U : 0U);
}

Value map_references(const Value& value, const std::function<Value(const Value&)>& replace) {
    if (!value.has_references()) {
        return value;
    }
    if (is_reference(value)) {
        return replace(value);
    }
    return map_children(value, [&](const Value& child) { return map_references(child, replace); });
}

Value map_assets(const Value& value, const std::function<std::optional<AssetRef>(const AssetRef&)>& replace) {
    return map_references(value, [&](const Value& reference) {
        const std::optional<AssetRef> old = decode_asset(reference);
        const std::optional<AssetRef> fresh = old && *old ? replace(*old) : std::nullopt;
        if (!fresh || fresh == old) {
            return reference;
        }
        const Value encoded = encode(*fresh);
        return with_member(with_member(reference, "$asset", encoded["$asset"]), "id", encoded["id"]);
    });
}

}  // namespace tenon
