// The parts of Shader that only read its data. The renderer parses and compiles it.
#include <tenon/shader.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace tenon {

bool ShaderUniform::accepts(const ShaderValue& value) const {
    const auto may_be_color = [](const ShaderValue& each) {
        return each.type == ShaderValue::Type::vec3 || each.type == ShaderValue::Type::vec4;
    };
    return value.type == initial.type || (is_color && may_be_color(value) && may_be_color(initial));
}

std::string_view ShaderUniform::type_name() const {
    constexpr std::array names{"bool", "float", "vec2", "vec3", "vec4", "sampler2D"};
    return is_integer ? "int" : names.at(std::to_underlying(initial.type));
}

const ShaderUniform* Shader::uniform(std::string_view name) const {
    const auto found = std::ranges::find(uniforms, name, &ShaderUniform::name);
    return found != uniforms.end() ? &*found : nullptr;
}

}  // namespace tenon
