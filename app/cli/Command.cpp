#include "app/cli/Command.h"

#include "core/base/Limits.h"

#include <QRegularExpression>

namespace cel::cli {
namespace {

/// Replaces control characters, so that names from a file cannot inject terminal escape sequences.
std::string sanitizeText(QString text) {
    static const QRegularExpression control(uR"([\x00-\x09\x0b-\x1f\x7f-\x9f])"_s);
    return text.replace(control, u"\uFFFD"_s).toStdString();
}

QString formatInline(const Json& value) {
    if (value.is_string())
        return asText(value);
    if (!value.is_structured())
        return QString::fromStdString(value.dump());
    QStringList parts;
    for (const auto& item : value.items()) {
        const bool hasLabel = value.is_object() && item.key() != "name";
        if (const QString text = formatInline(item.value()); !text.isEmpty())
            parts << (hasLabel ? QString::fromStdString(item.key()) + u' ' + text : text);
    }
    return parts.join(u", "_s);
}

QString formatAsText(const Json& info) {
    QString text;
    for (const auto& entry : info.items()) {
        const Json& value = entry.value();
        const bool isList = value.is_array() && !(!value.empty() && value[0].is_number());
        text += QString::fromStdString(entry.key()) + u": "_s +
                (isList ? QString::number(value.size()) : formatInline(value)) + u'\n';
        for (const Json& item : isList ? value : Json::array())
            text += u"  "_s + formatInline(item) + u'\n';
    }
    return text;
}

} // namespace

CLI::Option* addStringOption(CLI::App& command, const std::string& name, QString& value, const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& text) { value = QString::fromStdString(text); }, help)
        ->multi_option_policy(name.starts_with('-') ? CLI::MultiOptionPolicy::TakeLast : CLI::MultiOptionPolicy::Throw);
}

CLI::Option* addRequiredFile(CLI::App& command, const std::string& name, QString& path, const std::string& help) {
    return addStringOption(command, name, path, help)->type_name("FILE")->required();
}

void addPngOutput(CLI::App& command, QString& path) {
    addRequiredFile(command, "-o,--output", path, "The PNG to write")->check([](const std::string& text) {
        const bool isPng = QString::fromStdString(text).endsWith(u".png", Qt::CaseInsensitive);
        return isPng ? "" : "give the name of a .png file";
    });
}

CLI::Option* addStringListOption(CLI::App& command, const std::string& name, QStringList& values,
                                 const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&values](const std::string& text) { values << QString::fromStdString(text); }, help)
        ->trigger_on_parse();
}

void addSizeOption(CLI::App& command, const std::string& name, QSize& size, const std::string& help) {
    const auto parse = [name, &size](const std::string& option) {
        static const QRegularExpression pattern(uR"(^\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*$)"_s);
        const QRegularExpressionMatch match = pattern.match(QString::fromStdString(option));
        size = {match.captured(1).toInt(), match.captured(2).toInt()};
        if (size.isEmpty() || size.width() > limits::imageSide || size.height() > limits::imageSide)
            throw makeUsageError(name, QString::fromStdString(option),
                                 u"WxH, each from 1 to %1"_s.arg(limits::imageSide));
    };
    command.add_option_function<std::string>(name, parse, help)->type_name("WxH")->take_last();
}

CLI::Option* addChoiceOption(CLI::App& command, const std::string& name, const QStringList& choices,
                             const std::function<void(int)>& onChoice, const std::string& help) {
    const auto parse = [=](const std::string& text) {
        const qsizetype index = choices.indexOf(QString::fromStdString(text), 0, Qt::CaseInsensitive);
        if (index < 0)
            throw makeUsageError(name, QString::fromStdString(text), u"one of "_s + choices.join(u", "_s));
        onChoice(int(index));
    };
    return command.add_option_function<std::string>(name, parse, help)
        ->type_name(choices.join(u'|').toStdString())
        ->take_last();
}

CLI::ValidationError makeUsageError(const std::string& option, const QString& value, const QString& expectedFormat) {
    return CLI::ValidationError(option, sanitizeText(u"\"%1\" is not %2"_s.arg(value, expectedFormat)));
}

void printText(const QString& text) {
    if (!(std::cout << sanitizeText(text) << std::flush))
        throw Error(u"standard output cannot be written"_s);
}

void printResult(const Json& result, bool asJson) {
    printText(asJson ? QString::fromUtf8(formatJson(result)) : formatAsText(result));
}

void printDiagnostic(const Diagnostic& diagnostic) {
    std::cerr << "celsmith: " << sanitizeText(diagnostic.toString()) << '\n';
}

void printWarnings(const Warnings& warnings) {
    for (const Diagnostic& warning : warnings)
        std::cerr << "celsmith: note: " << sanitizeText(warning.toString()) << '\n';
}

} // namespace cel::cli
