// Reads the card from its end, so that a star is known before the throws that it doubles.
class Solution {
  public int solution(String dartResult) {
    int total = 0;
    boolean starFollows = false;
    int end = dartResult.length();
    while (end > 0) {
      char mark = Character.isLetter(dartResult.charAt(end - 1)) ? ' ' : dartResult.charAt(--end);
      int power = "SDT".indexOf(dartResult.charAt(--end)) + 1;
      int start = end;
      while (start > 0 && Character.isDigit(dartResult.charAt(start - 1))) start--;

      int worth = (int) Math.pow(Integer.parseInt(dartResult.substring(start, end)), power);
      if (mark == '#') worth = -worth;
      if (mark == '*') worth *= 2;
      total += starFollows ? 2 * worth : worth;
      starFollows = mark == '*';
      end = start;
    }
    return total;
  }
}
