#include "document/json/comments.hpp"

#include "document/json/json_walk.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

using CommentPlace = CommentAnchor::Place;

/// Returns the start of the line that contains `offset`.
std::size_t line_start(std::string_view text, std::size_t offset) {
    return offset == 0 ? 0 : text.find_last_of("\r\n", offset - 1) + 1;
}

std::string with_unix_line_ends(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!text.substr(at).starts_with("\r\n")) {
            result += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return result;
}

/// Attaches each comment to the value before it on the same line, or to the next value if there is none.
class CommentReader {
public:
    explicit CommentReader(JsonReader& reader) : reader_(&reader), json_(reader.text()) {}

    Comments read(Shape shape) {
        reader_->seek(0);
        walk_json(*reader_, shape, [this](const FieldPath& path, const JsonBoundary& boundary) {
            reach(boundary.offset, path,
                  boundary.is_end ? CommentPlace::above_end : CommentPlace::above_start);
            // Brackets that open and close on one line count as the value's start.
            const bool is_end = boundary.is_end && boundary.start < line_;
            previous_.path = path;
            previous_.place = is_end ? CommentPlace::beside_end : CommentPlace::beside_start;
            line_has_value_ = true;
        });
        reader_->finish();
        reach(json_.size(), {}, CommentPlace::end_of_file);
        return std::move(anchored_);
    }

private:
    /// Attaches the comments before `offset`. The reader has already skipped all of them.
    void reach(std::size_t offset, const FieldPath& path, CommentPlace place) {
        const std::vector<JsonComment>& comments = reader_->comments();
        for (; comments_done_ < comments.size() && comments[comments_done_].offset < offset;
             ++comments_done_) {
            const JsonComment comment = comments[comments_done_];
            advance_to(comment.offset);
            anchored_[line_has_value_ ? previous_ : CommentAnchor{path, place}].push_back(
                with_unix_line_ends(json_.substr(comment.offset, comment.size)));
        }
        advance_to(offset);
    }

    void advance_to(std::size_t offset) {
        if (json_.substr(at_, offset - at_).find_first_of("\r\n") != std::string_view::npos) {
            line_ = line_start(json_, offset);
            line_has_value_ = false;
        }
        at_ = offset;
    }

    JsonReader* reader_;
    std::string_view json_;
    std::size_t comments_done_ = 0;
    Comments anchored_;
    CommentAnchor previous_;
    std::size_t at_ = 0;
    std::size_t line_ = 0;  // The offset at which the current line starts.
    bool line_has_value_ = false;
};

/// The offsets of a value's first and last boundaries.
struct Extent {
    std::size_t start = 0;
    std::size_t end = 0;
};

/// The extents of the values that have comments, and of their ancestors. A value that is not in the text has
/// no extent.
using Extents = std::map<FieldPath, std::optional<Extent>>;

Extents find_extents(std::string_view json, const Comments& comments) {
    Extents extents{{FieldPath{}, std::nullopt}};
    for (const CommentAnchor& anchor : std::views::keys(comments)) {
        for (FieldPath path = anchor.path; extents.try_emplace(path).second;) {
            path.pop_back();
        }
    }
    JsonReader reader{std::string{json}};
    walk_json(reader, Shape::plain, [&](const FieldPath& path, const JsonBoundary& boundary) {
        if (const auto found = extents.find(path); found != extents.end()) {
            found->second = {.start = boundary.start, .end = boundary.offset};
        }
    });
    return extents;
}

struct LineComments {
    std::vector<std::string_view> above;
    std::vector<std::string_view> beside;
};

/// The keys of the result are the offsets at which the lines start.
std::map<std::size_t, LineComments> comments_by_line(std::string_view json, const Comments& comments) {
    const Extents extents = find_extents(json, comments);
    std::map<std::size_t, LineComments> lines;
    for (const auto& [anchor, texts] : comments) {
        auto [path, place] = anchor;
        for (; !extents.at(path); path.pop_back()) {
            place = CommentPlace::above_end;
        }
        const Extent extent = extents.at(path).value();
        const bool at_start = place == CommentPlace::above_start || place == CommentPlace::beside_start;
        const bool is_beside = place == CommentPlace::beside_start || place == CommentPlace::beside_end;
        LineComments& line = lines[place == CommentPlace::end_of_file
                                       ? json.size()
                                       : line_start(json, at_start ? extent.start : extent.end)];
        (is_beside ? line.beside : line.above).append_range(texts);
    }
    return lines;
}

/// A comment above a closing bracket is indented like the contents of the brackets.
std::string comment_indent(std::string_view line) {
    const std::size_t spaces = std::min(line.find_first_not_of(' '), line.size());
    const bool closes = line.substr(spaces).starts_with('}') || line.substr(spaces).starts_with(']');
    return std::string(spaces + (closes ? 2 : 0), ' ');  // NOLINT(modernize-return-braced-init-list): a count
}

}  // namespace

Comments anchor_comments(JsonReader& reader, Shape shape) {
    return CommentReader{reader}.read(shape);
}

std::string insert_comments(std::string_view json, const Comments& comments) {
    std::string text;
    std::size_t copied = 0;
    for (auto& [start, notes] : comments_by_line(json, comments)) {
        const std::string_view line = json.substr(start, json.find('\n', start) - start);
        text += json.substr(copied, start - copied);
        // Only one comment fits at the end of the line, because a second would become part of a `//` comment.
        std::string beside;
        if (!notes.beside.empty()) {
            beside = concat(' ', notes.beside.back());
            notes.above.insert(notes.above.end(), notes.beside.begin(), notes.beside.end() - 1);
        }
        for (const std::string_view comment : notes.above) {
            text += concat(comment_indent(line), comment, '\n');
        }
        text += concat(line, beside);
        copied = start + line.size();
    }
    return text.append(json.substr(copied));
}

}  // namespace tenon
