// The words of a search query, and where they occur in a text.
#pragma once

#include <QStringList>
#include <functional>
#include <vector>

namespace tenon::editor {

/// Splits a query into lower-case terms without their endings, so that "spawning" also finds "spawn". Filler
/// words are dropped. A name such as move_and_slide or AddForce stays one term if `is_known` accepts it.
[[nodiscard]] QStringList search_terms(const QString& query,
                                       const std::function<bool(const QString&)>& is_known);

/// Returns the positions of the words that start with the term. A capital inside a name such as RigidBody
/// also starts a word.
[[nodiscard]] std::vector<qsizetype> find_term(const QString& text, const QString& term);

/// Returns how many of the terms occur in the text.
[[nodiscard]] qsizetype count_terms(const QString& text, const QStringList& terms);

}  // namespace tenon::editor
