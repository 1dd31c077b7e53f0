#include "world/history/attribute_reader.hpp"

#include "world/history/plain_sample.hpp"
#include "world/types/value_archive.hpp"

namespace tenon {

void AttributeReader::begin(TrackedSubject& subject, std::string_view type) {
    next_ = std::exchange(subject_, &subject) == &subject ? next_ : own_column::count;
    type_ = type;
}

void AttributeReader::visit(std::string_view name, const ValueType& type, void* object) {
    const PlainSample plain = plain_sample(type, object);
    const std::size_t known_columns = subject_->columns.size();
    const auto fits = [&](const StateField* field) {
        return field != nullptr && field->plain_type == plain.type && field->attribute == name &&
               field->component == type_;
    };
    std::uint32_t column = next_;
    if (next_ >= known_columns || !fits(subject_->columns[next_].field)) {
        const StateField*& recent = recent_fields_.at(next_ % recent_fields_.size());
        recent = fits(recent) ? recent : &columns_->field(type_, name, plain.type);
        column = columns_->column_of(*subject_, *recent);
    }
    next_ = column + 1;
    if (plain.type != nullptr) {
        columns_->write(*subject_, column, plain.sample, column == known_columns);
        return;
    }
    ValueHasher content;
    content.add(type, object);
    columns_->write(*subject_, column, content, column == known_columns,
                    reinterpret_cast<std::uintptr_t>(&type),
                    [&] { return ValueSaver::save(type, object, home_); });
}

}  // namespace tenon
