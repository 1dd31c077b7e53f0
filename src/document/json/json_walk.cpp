#include "document/json/json_walk.hpp"

#include "document/json/json_parser.hpp"

namespace tenon {
namespace {

class BoundaryWalker {
public:
    BoundaryWalker(JsonReader& reader, const JsonVisitor& visit) : reader_(&reader), visit_(&visit) {}

    void walk_value(std::size_t start, Shape shape) {
        (*visit_)(path_, {.offset = start, .start = start});
        const char first = reader_->peek();
        if (first == '"') {
            reader_->string();
        } else if (first == '{' || first == '[') {
            walk_children(first == '{', shape);
            (*visit_)(path_, {.offset = reader_->offset() - 1, .is_end = true, .start = start});
        } else {
            reader_->scalar();
        }
    }

private:
    void walk_children(bool is_object, Shape shape) {
        reader_->enter(static_cast<int>(path_.size()) + 1);
        for (std::size_t index = 0; reader_->next(is_object ? '}' : ']', index == 0); ++index) {
            const std::size_t start = reader_->offset();
            std::string key = is_object ? std::string{reader_->key()} : std::to_string(index);
            const Shape inner = is_object ? shape_of_member(shape, key) : Shape::plain;
            path_.push_back(is_object && keyed_by_id(shape) ? std::string{canonical_id(key).text()}
                                                            : std::move(key));
            walk_value(start, inner);
            path_.pop_back();
        }
    }

    JsonReader* reader_;
    const JsonVisitor* visit_;
    FieldPath path_;
};

}  // namespace

void walk_json(JsonReader& reader, Shape shape, const JsonVisitor& visit) {
    reader.peek();
    BoundaryWalker{reader, visit}.walk_value(reader.offset(), shape);
}

}  // namespace tenon
