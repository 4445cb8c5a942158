#include <fmt/format.h>

#include <sstream>

#include "catmouse/version.hpp"
#include "cli/command.hpp"

namespace catmouse::cli {
namespace {

constexpr std::string_view opening = R"(.SH NAME
catmouse \- exact solver and workbench for cat-and-mouse games
.SH SYNOPSIS
.B catmouse
[\fIGAME\fR] \fICOMMAND\fR [\fIOPTIONS\fR] [\fIFILE\fR...]
.SH DESCRIPTION
In the \fBduel\fR (LeetCode 1728) a cat and a mouse jump between walls toward food, and both play
perfectly. In the \fBhunt\fR, cats that move like chess knights must catch greedy mice before the
cheese is gone. In the \fBpursuit\fR (LeetCode 913, Cops and Robbers) several cats chase a perfect
mouse on a grid or a graph.
.PP
A board is rows of \fBM\fR (mouse), \fBC\fR (cat), \fBF\fR (food), \fB#\fR (wall) and \fB.\fR (floor).
It may also be a pasted LeetCode case, JSON or a Moving AI map, and for the pursuit graph6 or an
edge list.
A cell is \fIrow\fR,\fIcolumn\fR, counted from 0 at the top left.
.SH COMMANDS
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.IP 0
Answered, whoever wins.
.IP 1
\fBcheck\fR or \fBtest\fR: an answer is not correct.
.IP 2
Bad input or usage, or output that could not be written.
.IP 3
Gave up at a limit.
.IP 70
An internal error.
.IP 130
Interrupted. The program cleans up and then dies of the signal.
.SH ENVIRONMENT
.IP NO_COLOR
Turns colour off, when it is set and not empty.
.SH SEE ALSO
The full manual is in \fIshare/doc/catmouse\fR, under the prefix that catmouse was installed to.
)";

/// Lines that roff will print as they are.
std::string escaped(const std::string& text) {
  std::string result;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line); result += '\n') {
    result += "\\&";
    for (const char letter : line) {
      if (letter == '\\') {
        result += "\\e";
      } else if (letter == '-') {
        result += "\\-";
      } else if (letter == '\'') {
        result += "\\(aq";
      } else {
        result += letter;
      }
    }
  }
  return result;
}

std::string section(Command& command) {
  const About about = command.about();
  Arguments arguments;
  command.declare(arguments);
  std::string synopsis = about.path() + " [OPTIONS]";
  for (const Argument& argument : arguments.all()) {
    if (!argument.is_flag()) synopsis += ' ' + argument.name;
  }
  std::string text = fmt::format(".SS\n{}{}", escaped(synopsis), escaped(about.summary + '.'));
  for (const Argument& argument : arguments.all()) {
    text += fmt::format(".TP\n.B\n{}{}", escaped(argument.name + ' ' + argument.value_name),
                        escaped(argument.help));
  }
  return text + fmt::format(".PP\nExample:\n.EX\n{}.EE\n", escaped(about.example));
}

}  // namespace

std::string manual_page(Commands commands) {
  std::string page = fmt::format(".TH CATMOUSE 1 \"\" \"catmouse {}\"\n{}", version(), opening);
  for (const auto& command : commands) page += section(*command);
  return page.append(closing);
}

}  // namespace catmouse::cli
