// The values that materials and entities give to the uniforms of a shader.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/math.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>

namespace tenon {

/// The value of one uniform: a bool, a number, a vector, a colour or a texture. It can be an attribute.
struct ShaderValue {
    /// The value of a vector type is its length.
    enum class Type : std::uint8_t { flag, number, vec2, vec3, vec4, texture };

    ShaderValue() = default;
    ShaderValue(bool flag) : type(Type::flag), numbers(flag ? 1 : 0, 0, 0, 0) {}
    ShaderValue(int number) : numbers(number, 0, 0, 0) {}
    ShaderValue(double number) : numbers(number, 0, 0, 0) {}
    ShaderValue(const Vec2& vector) : type(Type::vec2), numbers(vector, 0, 0) {}
    ShaderValue(const Vec3& vector) : type(Type::vec3), numbers(vector, 1) {}
    ShaderValue(const Vec4& vector) : type(Type::vec4), numbers(vector) {}
    ShaderValue(const Color& color) : type(Type::vec4), numbers(color.r, color.g, color.b, color.a) {}
    ShaderValue(AssetRef image) : type(Type::texture), texture(std::move(image)) {}
    ShaderValue(const char*) = delete;  // It would be converted to a bool.

    bool operator==(const ShaderValue&) const = default;

    Type type = Type::number;
    Vec4 numbers{0};  ///< A bool is 0 or 1. A colour is in sRGB.
    AssetRef texture;
};

/// Values for a shader's uniforms, by name.
using ShaderParameters = std::map<std::string, ShaderValue, std::less<>>;

}  // namespace tenon
