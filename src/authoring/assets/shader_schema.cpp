#include "authoring/assets/shader_schema.hpp"

#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/shape.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

ValueSchema schema_of_uniform(const ShaderUniform& uniform) {
    const ShaderValue& initial = uniform.initial;
    if (initial.type == ShaderValue::Type::texture) {
        return {.kind = ValueKind::asset, .category = AssetCategory::texture, .initial = Value::null()};
    }
    if (uniform.is_integer) {
        return {.kind = ValueKind::integer,
                .bytes = 4,
                .is_signed = true,
                .initial = encode_shader_value(initial)};
    }
    if (uniform.is_color) {
        return {.kind = ValueKind::color, .initial = encode_shader_value(initial.numbers)};
    }
    constexpr std::array kinds{ValueKind::boolean, ValueKind::float32, ValueKind::vec2, ValueKind::vec3,
                               ValueKind::vec4};
    return {.kind = kinds.at(std::to_underlying(initial.type)), .initial = encode_shader_value(initial)};
}

/// Returns a text that differs between uniforms that the Inspector shows differently.
std::string inspected_form_of(const ShaderUniform& uniform) {
    const AttributeHints& hints = uniform.hints;
    const Vec3 limits(hints.minimum.value_or(1), hints.maximum.value_or(0), hints.step);
    return concat(uniform.name, ' ', uniform.type_name(), uniform.is_color ? " color " : " ",
                  to_json_line(encode_shader_value(uniform.initial)), to_json_line(encode(limits)),
                  hints.tooltip, '\n');
}

}  // namespace

const ValueSchema& schema_of_uniforms(const Shader& shader) {
    static Schema owner;
    static std::map<std::string, const ValueSchema*> known;
    const ValueSchema*& found = known[{
        std::from_range, shader.uniforms | std::views::transform(inspected_form_of) | std::views::join}];
    if (found == nullptr) {
        ValueSchema& made = owner.add_value();
        made = {.kind = ValueKind::structure, .name = "Shader", .initial = Value::object()};
        for (const ShaderUniform& uniform : shader.uniforms) {
            const ValueSchema& type = owner.add_value() = schema_of_uniform(uniform);
            made.attributes.push_back({.name = uniform.name, .type = &type, .hints = uniform.hints});
            made.initial = with_member(made.initial, uniform.name, type.initial);
        }
        found = &made;
    }
    return *found;
}

}  // namespace tenon
