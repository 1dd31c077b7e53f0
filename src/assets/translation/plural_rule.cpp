// The expressions of gettext's Plural-Forms header, which are a small part of C.
#include <tenon/po_file.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <charconv>

namespace tenon {

class PluralRule::Parser {
public:
    explicit Parser(std::string_view text) : rest_(text) {}

    bool take(std::string_view token) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        const bool is_there = rest_.starts_with(token);
        rest_.remove_prefix(is_there ? token.size() : 0);
        return is_there;
    }

    void expect(std::string_view token) {
        if (!take(token)) {
            throw std::invalid_argument{concat(
                "it needs ", quote(token), rest_.empty() ? " at its end" : concat(" before ", quote(rest_)))};
        }
    }

    [[nodiscard]] bool at_end() { return take("") && rest_.empty(); }

    std::uint64_t number() {
        take("");
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), value);
        if (error != std::errc{}) {
            throw std::invalid_argument{concat("it needs a number before ", quote(rest_))};
        }
        rest_ = {end, rest_.end()};
        return value;
    }

    Expression conditional() {
        Expression test = binary(0);
        if (!take("?")) {
            return test;
        }
        const Expression yes = conditional();
        expect(":");
        return [test, yes, no = conditional()](std::uint64_t n) { return test(n) != 0 ? yes(n) : no(n); };
    }

private:
    using Number = std::uint64_t;

    struct Operator {
        std::string_view token;
        int level;
        Number (*apply)(Number, Number);
    };

    template <class Function>
    static Number call(Number a, Number b) {
        return Function{}(a, b);
    }
    template <class Function>
    static Number divide(Number a, Number b) {
        return b != 0 ? Function{}(a, b) : 0;
    }

    Expression binary(int level) {
        static constexpr std::array<Operator, 13> operators{{{"||", 0, call<std::logical_or<>>},
                                                             {"&&", 1, call<std::logical_and<>>},
                                                             {"==", 2, call<std::equal_to<>>},
                                                             {"!=", 2, call<std::not_equal_to<>>},
                                                             {"<=", 3, call<std::less_equal<>>},
                                                             {">=", 3, call<std::greater_equal<>>},
                                                             {"<", 3, call<std::less<>>},
                                                             {">", 3, call<std::greater<>>},
                                                             {"+", 4, call<std::plus<>>},
                                                             {"-", 4, call<std::minus<>>},
                                                             {"*", 5, call<std::multiplies<>>},
                                                             {"/", 5, divide<std::divides<>>},
                                                             {"%", 5, divide<std::modulus<>>}}};
        Expression left = operand();
        const auto takes = [&](const Operator& each) { return each.level >= level && take(each.token); };
        for (const Operator* next = nullptr;
             (next = std::ranges::find_if(operators, takes)) != operators.end();) {
            left = [left, right = binary(next->level + 1), apply = next->apply](Number n) {
                return apply(left(n), right(n));
            };
        }
        return left;
    }

    Expression operand() {
        if (take("(")) {
            Expression inner = conditional();
            expect(")");
            return inner;
        }
        if (take("!")) {
            return [inner = operand()](Number n) { return Number{inner(n) == 0 ? 1U : 0U}; };
        }
        return take("n") ? Expression{std::identity{}} : [value = number()](Number /*n*/) { return value; };
    }

    std::string_view rest_;
};

PluralRule::PluralRule() : expression_([](std::uint64_t number) { return number != 1 ? 1U : 0U; }) {}

std::expected<PluralRule, std::string> PluralRule::parse(std::string_view header) {
    constexpr std::size_t longest = 1000;  // This also limits the depth of the recursion.
    constexpr std::size_t most_forms = 16;
    PluralRule rule;
    try {
        Parser parser{header.substr(0, longest)};
        parser.expect("nplurals");
        parser.expect("=");
        rule.count_ = parser.number();
        for (const char* token : {";", "plural", "="}) {
            parser.expect(token);
        }
        rule.expression_ = parser.conditional();
        if (!parser.at_end()) {
            parser.expect(";");
        }
    } catch (const std::invalid_argument& error) {
        return std::unexpected{error.what()};
    }
    if (rule.count_ < 1 || rule.count_ > most_forms || header.size() > longest) {
        return std::unexpected{
            concat("it needs from 1 to ", most_forms, " forms, and at most ", longest, " characters")};
    }
    return rule;
}

std::size_t PluralRule::form_for(std::uint64_t number) const {
    return std::min(expression_(number), count_ - 1);
}

}  // namespace tenon
