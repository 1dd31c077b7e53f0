#include "editor/help/search_terms.hpp"

#include <QRegularExpression>

namespace tenon::editor {

QStringList search_terms(const QString& query, const std::function<bool(const QString&)>& is_known) {
    constexpr qsizetype most_terms = 12;
    static const QRegularExpression between_names{R"(\W+)", QRegularExpression::UseUnicodePropertiesOption};
    static const QRegularExpression within_name{"_|(?<=[a-z])(?=[A-Z])"};
    static const QRegularExpression ending{"(?<=...)(ing|ies|ed|es|e|y|(?<!s)s)$"};
    static const QStringList filler{"a",  "an", "and", "can", "do", "does", "for", "how",  "i",    "in",
                                    "is", "it", "my",  "of",  "on", "the",  "to",  "what", "when", "with"};
    QStringList terms;
    for (const QString& name : query.split(between_names, Qt::SkipEmptyParts).mid(0, 2 * most_terms)) {
        const QStringList words = name.split(within_name, Qt::SkipEmptyParts);
        if (words.size() > 1 && is_known(name)) {
            terms.append(name.toLower());
            continue;
        }
        for (const QString& word : words) {
            if (!filler.contains(word, Qt::CaseInsensitive)) {
                terms.append(word.toLower().remove(ending));
            }
        }
    }
    terms.removeDuplicates();
    return terms.mid(0, most_terms);
}

std::vector<qsizetype> find_term(const QString& text, const QString& term) {
    std::vector<qsizetype> places;
    for (qsizetype at = text.indexOf(term, 0, Qt::CaseInsensitive); at >= 0;
         at = text.indexOf(term, at + 1, Qt::CaseInsensitive)) {
        if (at == 0 || !text[at - 1].isLetterOrNumber() || (text[at].isUpper() && text[at - 1].isLower())) {
            places.push_back(at);
        }
    }
    return places;
}

qsizetype count_terms(const QString& text, const QStringList& terms) {
    return std::ranges::count_if(terms, [&](const QString& term) { return !find_term(text, term).empty(); });
}

}  // namespace tenon::editor
