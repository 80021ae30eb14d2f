#include "image/svg/PathData.h"

#include "image/svg/Values.h"

#include <cctype>

namespace cogwick::svg {
namespace {

/// Turns every kind of segment into cubic curves.
class Pen {
public:
    Vec2 position() const { return _position; }

    void moveTo(Vec2 point) {
        _position = point;
        _isDown = false;
    }
    void curveTo(Vec2 first, Vec2 second, Vec2 end) {
        if (!_isDown) {
            _contours.push_back({{_position}});
        }
        _contours.back().points.insert(_contours.back().points.end(), {first, second, end});
        _position = end;
        _isDown = true;
    }
    void lineTo(Vec2 end) { quadraticTo(lerp(_position, end, 0.5F), end); }
    void quadraticTo(Vec2 control, Vec2 end) {
        curveTo(lerp(_position, control, 2.0F / 3), lerp(end, control, 2.0F / 3), end);
    }
    void arcTo(Vec2 radii, float tilt, bool isLarge, bool isClockwise, Vec2 end);
    void close() {
        if (_isDown) {
            _contours.back().closed = true;
            moveTo(_contours.back().points.front());
        }
    }

    std::vector<Contour> takeContours() { return std::move(_contours); }

private:
    std::vector<Contour> _contours;
    Vec2 _position;
    bool _isDown = false;
};

// This works in the frame in which the ellipse is the unit circle.
void Pen::arcTo(Vec2 radii, float tilt, bool isLarge, bool isClockwise, Vec2 end) {
    radii = {std::abs(radii.x), std::abs(radii.y)};
    Vec2 halfChord = scaled(rotated((end - _position) / 2, -tilt), {1 / radii.x, 1 / radii.y});
    const float reach = length(halfChord);
    if (!std::isnormal(reach)) {
        lineTo(end);
        return;
    }
    if (reach > 1) { // An ellipse that is too small grows to fit.
        radii = radii * reach;
        halfChord = halfChord / reach;
    }
    const float shortWay = 2 * std::asin(std::min(reach, 1.0F));
    const float sweep = (isLarge ? 2 * pi - shortWay : shortWay) * (isClockwise ? 1.0F : -1.0F);
    const int pieces = static_cast<int>(std::ceil(std::abs(sweep) / (pi / 2)));
    const float turn = sweep / static_cast<float>(pieces);
    const auto inDrawing = [&](Vec2 step) { return rotated(scaled(step, radii), tilt); };
    Vec2 heading = rotated(normalized(halfChord), -sweep / 2);
    const float handle = 4 * std::abs(std::tan(turn / 4)) / 3;
    for (int i = 1; i <= pieces; ++i) {
        const Vec2 chord = rotated(heading, turn / 2) * (2 * std::abs(std::sin(turn / 2)));
        const Vec2 next = i == pieces ? end : _position + inDrawing(chord);
        const Vec2 first = _position + inDrawing(heading * handle);
        heading = rotated(heading, turn);
        curveTo(first, next - inDrawing(heading * handle), next);
    }
}

using Arguments = std::array<float, 7>;

std::optional<Arguments> readArguments(Scanner& scanner, char command) {
    constexpr std::string_view commands = "ZHVMLTQSCA";
    constexpr std::array<std::size_t, commands.size()> counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    const std::size_t index = commands.find(command);
    if (index == std::string_view::npos) {
        return std::nullopt;
    }
    Arguments values{};
    for (std::size_t i = 0; i < counts.at(index); ++i) {
        const bool isFlag = command == 'A' && (i == 3 || i == 4);
        const std::optional<float> value = isFlag ? scanner.flag() : scanner.number();
        if (!value) {
            return std::nullopt;
        }
        values.at(i) = *value;
    }
    return values;
}

} // namespace

std::vector<Contour> parsePathData(std::string_view text) {
    Scanner scanner(text);
    Pen pen;
    char previous = 'Z';
    bool isRelative = false;
    Vec2 control; // The last curve's, which a smooth one mirrors.
    while (true) {
        // With no letter the command repeats, but a move goes on as a line, and a close can't.
        char command = previous == 'M' ? 'L' : previous == 'Z' ? '?' : previous;
        if (const std::optional<char> letter = scanner.letter()) {
            command = static_cast<char>(std::toupper(*letter));
            isRelative = command != *letter;
        }
        const std::optional<Arguments> values = readArguments(scanner, command);
        if (!values) {
            return pen.takeContours();
        }
        const Vec2 here = pen.position();
        const Vec2 origin = isRelative ? here : Vec2{};
        const auto point = [&](std::size_t i) {
            return origin + Vec2{values->at(i), values->at(i + 1)};
        };
        const auto mirroredAfter = [&](char plain, char smooth) {
            return previous == plain || previous == smooth ? here * 2 - control : here;
        };
        switch (command) {
        case 'M':
            pen.moveTo(point(0));
            break;
        case 'L':
            pen.lineTo(point(0));
            break;
        case 'H':
            pen.lineTo({origin.x + values->front(), here.y});
            break;
        case 'V':
            pen.lineTo({here.x, origin.y + values->front()});
            break;
        case 'C':
            control = point(2);
            pen.curveTo(point(0), control, point(4));
            break;
        case 'S':
            pen.curveTo(mirroredAfter('C', 'S'), point(0), point(2));
            control = point(0);
            break;
        case 'Q':
            control = point(0);
            pen.quadraticTo(control, point(2));
            break;
        case 'T':
            control = mirroredAfter('Q', 'T');
            pen.quadraticTo(control, point(0));
            break;
        case 'A':
            pen.arcTo({values->at(0), values->at(1)}, toRadians(values->at(2)), values->at(3) != 0,
                      values->at(4) != 0, point(5));
            break;
        default:
            pen.close();
        }
        previous = command;
    }
}

} // namespace cogwick::svg
