#include "assets/gltf/field.hpp"

#include <tenon/text.hpp>

namespace tenon::gltf {

Field Field::operator[](std::string_view key) const {
    if (*this && !value_->is_object()) {
        refuse("should be an object");
    }
    Field member = *this;
    member.value_ = &(*value_)[key];
    member.key_ = key;
    return member;
}

std::size_t Field::size() const {
    if (*this && !value_->is_array()) {
        refuse("should be an array");
    }
    return value_->items().size();
}

Field Field::item(std::size_t index) const {
    if (index >= size()) {
        refuse("has too few items");
    }
    Field item = *this;
    item.value_ = &value_->items()[index];
    if (!index_) {
        item.array_ = std::exchange(item.key_, {});
        item.index_ = index;
    }
    return item;
}

std::vector<Field> Field::items() const {
    return {std::from_range, std::views::iota(0UZ, size()) |
                                 std::views::transform([this](std::size_t index) { return item(index); })};
}

std::size_t Field::whole(std::optional<std::size_t> otherwise) const {
    if (!*this && otherwise) {
        return *otherwise;
    }
    // The 32-bit limit ensures that the product of two sizes cannot overflow.
    const std::optional<std::uint64_t> given = value_->as_uint64();
    if (!given || *given > std::numeric_limits<std::uint32_t>::max()) {
        refuse(*this ? "should be a whole number that is not negative" : "is missing");
    }
    return *given;
}

float Field::number(std::optional<float> otherwise) const {
    const std::optional<double> given = *this ? value_->as_double() : std::optional<double>{otherwise};
    if (!given) {
        refuse(*this ? "should be a number" : "is missing");
    }
    constexpr double largest = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(*given, -largest, largest));
}

std::string_view Field::text(std::optional<std::string_view> otherwise) const {
    if (!value_->is_string() && (*this || !otherwise)) {
        refuse(*this ? "should be a string" : "is missing");
    }
    return *this ? value_->text() : *otherwise;
}

bool Field::flag() const {
    if (*this && !value_->as_bool()) {
        refuse("should be true or false");
    }
    return value_->as_bool().value_or(false);
}

void Field::read_numbers(std::span<float> numbers) const {
    if (*this && size() != numbers.size()) {
        refuse(concat("should have ", numbers.size(), " numbers"));
    }
    for (std::size_t index = 0; index < size(); ++index) {
        numbers[index] = item(index).number();
    }
}

std::size_t Field::index_into(const Field& array) const {
    const std::size_t index = whole();
    if (index >= array.size()) {
        refuse(concat("is ", index, ", but ", quote(array.key_), " has ",
                      counted(array.size(), "item", "items")));
    }
    return index;
}

void Field::refuse(std::string_view problem) const {
    const std::string item = index_ ? concat(array_, '[', *index_, ']') : "";
    const std::string place = key_.empty() ? item : concat(quote(key_), item.empty() ? "" : " in ", item);
    throw Invalid{concat(place.empty() ? "the JSON" : place, ' ', problem)};
}

}  // namespace tenon::gltf
