#include "assets/gltf/accessor.hpp"

#include <tenon/text.hpp>

#include <cstring>

namespace tenon::gltf {
namespace {

/// Calls `visit` with a zero of the C++ type that the field names.
template <class Visit>
void with_component_type(const Field& type, Visit visit) {
    switch (type.whole()) {
    case 5120:
        return visit(std::int8_t{});
    case 5121:
        return visit(std::uint8_t{});
    case 5122:
        return visit(std::int16_t{});
    case 5123:
        return visit(std::uint16_t{});
    case 5125:
        return visit(std::uint32_t{});
    case 5126:
        return visit(float{});
    default:
        type.refuse("is not one of glTF's component types");
    }
}

/// Returns the number of components in an element. MAT2 and MAT3, whose columns are padded, are not supported
/// because models do not use them.
std::size_t width_of(const Field& type, Types allowed) {
    const std::string_view name = type.text();
    if (!std::ranges::contains(allowed, name)) {
        type.refuse(concat("is ", quote(name), ", where ", *allowed.begin(), " is needed"));
    }
    return name == "SCALAR" ? 1 : name == "MAT4" ? 16 : static_cast<std::size_t>(name.back() - '0');
}

/// Fills `elements` from the buffer view and the byte offset that `range` specifies.
template <class Number>
void copy_elements(File& file, const Field& range, const Field& component_type, Elements<Number>& elements) {
    const std::string_view bytes = file.view(range["bufferView"]);
    const std::size_t offset = range["byteOffset"].whole(0);
    const std::size_t given_stride = range["bufferView"].in(file["bufferViews"])["byteStride"].whole(0);
    with_component_type(component_type, [&]<class Stored>(Stored stored) {
        if constexpr (std::integral<Number> && !std::unsigned_integral<Stored>) {
            component_type.refuse("should be an unsigned integer type");
        } else {
            const std::size_t size = elements.width * sizeof stored;
            const std::size_t stride = given_stride != 0 ? given_stride : size;
            const std::size_t count = elements.size();
            if (stride < size || (count > 0 && (offset + size > bytes.size() ||
                                                count - 1 > (bytes.size() - offset - size) / stride))) {
                range.refuse("does not fit in its buffer view");
            }
            Number* target = elements.numbers.data();
            for (std::size_t index = 0; index < count; ++index) {
                for (std::size_t within = 0; within < size; within += sizeof stored) {
                    std::memcpy(&stored, bytes.data() + offset + (index * stride) + within, sizeof stored);
                    *target++ = static_cast<Number>(stored);
                }
            }
        }
    });
}

template <class Number>
Elements<Number> zeros(File& file, std::size_t count, std::size_t width) {
    file.spend(count * width * sizeof(Number));
    return {.width = width, .numbers = std::vector<Number>(count * width)};
}

template <class Number>
Elements<Number> read_accessor(File& file, const Field& accessor, Types types) {
    Elements elements = zeros<Number>(file, accessor["count"].whole(), width_of(accessor["type"], types));
    if (accessor["bufferView"]) {
        copy_elements(file, accessor, accessor["componentType"], elements);
    }
    if (const Field sparse = accessor["sparse"]) {
        Elements places = zeros<std::uint32_t>(file, sparse["count"].whole(), 1);
        Elements values = zeros<Number>(file, places.size(), elements.width);
        copy_elements(file, sparse["indices"], sparse["indices"]["componentType"], places);
        copy_elements(file, sparse["values"], accessor["componentType"], values);
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (places.numbers[index] >= elements.size()) {
                sparse.refuse("has an index past the accessor's count");
            }
            std::copy_n(&values.numbers[index * values.width], values.width,
                        &elements.numbers[places.numbers[index] * values.width]);
        }
    }
    return elements;
}

}  // namespace

void normalize(const Field& accessor, std::span<float> numbers) {
    with_component_type(accessor["componentType"], [&]<class Stored>(Stored) {
        if (std::integral<Stored> && accessor["normalized"].flag()) {
            for (float& number : numbers) {
                number = std::max(number / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0F);
            }
        }
    });
}

Elements<float> read_floats(File& file, const Field& index, Types types) {
    const Field accessor = index.in(file["accessors"]);
    Elements elements = read_accessor<float>(file, accessor, types);
    normalize(accessor, elements.numbers);
    return elements;
}

Elements<std::uint32_t> read_integers(File& file, const Field& index, Types types) {
    return read_accessor<std::uint32_t>(file, index.in(file["accessors"]), types);
}

}  // namespace tenon::gltf
